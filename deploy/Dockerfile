# From the repository's root: docker build -f deploy/Dockerfile -t kabal .
FROM python:3.13-slim AS build
RUN apt-get update -q && apt-get install -q -y --no-install-recommends gcc libc6-dev
WORKDIR /src
COPY pyproject.toml constraints.txt README.md hatch_build.py ./
COPY bot bot
COPY render render
COPY migrations migrations
RUN python -m venv /opt/kabal \
    && /opt/kabal/bin/pip install --no-cache-dir -c constraints.txt '.[postgres]'

FROM python:3.13-slim
RUN useradd --uid 10001 --user-group --home-dir /data --no-create-home kabal \
    && install -d -o kabal -g kabal -m 700 /data /backups
COPY --from=build /opt/kabal /opt/kabal
ENV PATH=/opt/kabal/bin:$PATH \
    KABAL_DATABASE_URL=sqlite:////data/kabal.db \
    KABAL_LISTEN=0.0.0.0:8080 \
    KABAL_METRICS_LISTEN=0.0.0.0:8081
USER 10001:10001
WORKDIR /data
EXPOSE 8080 8081
# The image has no curl, and http.client ignores proxy settings.
HEALTHCHECK --interval=30s --timeout=10s --start-period=30s \
    CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8081); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["kabal"]
CMD ["run"]

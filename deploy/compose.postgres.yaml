# Two replicas that share PostgreSQL, behind Caddy, which gets the HTTPS certificate.
# It needs TELEGRAM_BOT_TOKEN, KABAL_WEBHOOK_SECRET, POSTGRES_PASSWORD and DOMAIN in .env beside
# this file. For a third replica, add a service like kabal-2 and name it in REPLICAS.
name: kabal

x-database: &database postgresql://kabal@postgres/kabal
# Kept out of the URL, so that it needs no escaping.
x-password: &password ${POSTGRES_PASSWORD:?put a long random password in deploy/.env}

x-service: &service
  restart: unless-stopped
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: local # rotates, unlike the default

x-kabal: &kabal
  <<: *service
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  env_file: .env
  environment:
    TELEGRAM_BOT_TOKEN: ${TELEGRAM_BOT_TOKEN:?put the token from @BotFather in deploy/.env}
    KABAL_WEBHOOK_URL: https://${DOMAIN:?put this machine's public name in deploy/.env}/telegram
    KABAL_WEBHOOK_SECRET: ${KABAL_WEBHOOK_SECRET:?put a long random secret in deploy/.env}
    KABAL_DATABASE_URL: *database
    PGPASSWORD: *password
    KABAL_LISTEN: 0.0.0.0:8080
    KABAL_METRICS_LISTEN: 0.0.0.0:8081
  depends_on:
    postgres:
      condition: service_healthy
  stop_grace_period: 15s
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]

services:
  kabal-1: *kabal
  kabal-2: *kabal

  # Brings over the games of compose.yaml, once: docker compose -f THIS_FILE run --rm copy
  copy:
    <<: *kabal
    profiles: [tools]
    restart: "no"
    command: [copy, *database]
    environment:
      KABAL_DATABASE_URL: sqlite:////data/kabal.db
      PGPASSWORD: *password
    volumes:
      - sqlite:/data

  postgres:
    <<: *service
    image: postgres:17
    environment:
      POSTGRES_USER: kabal
      POSTGRES_PASSWORD: *password
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP: while a new database is being set up, only the socket answers.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=kabal]
      interval: 5s
      start_period: 60s

  proxy:
    <<: *service
    image: caddy:2
    environment:
      DOMAIN: ${DOMAIN:-}
      REPLICAS: kabal-1:8080 kabal-2:8080
    ports: ["80:80", "443:443"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    cap_drop: [ALL]
    cap_add: [NET_BIND_SERVICE]

volumes:
  sqlite:
  postgres:
  certificates:

# One process with SQLite, by long polling. It needs TELEGRAM_BOT_TOKEN in .env beside this file.
name: kabal

services:
  kabal:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    env_file: .env
    environment:
      TELEGRAM_BOT_TOKEN: ${TELEGRAM_BOT_TOKEN:?put the token from @BotFather in deploy/.env}
      # Whatever .env says, games and backups belong in volumes, and the health check needs its port.
      KABAL_DATABASE_URL: sqlite:////data/kabal.db
      KABAL_METRICS_LISTEN: 0.0.0.0:8081
      KABAL_BACKUP_DIR: /backups
    volumes:
      - sqlite:/data
      - backups:/backups
    restart: unless-stopped
    stop_grace_period: 15s
    init: true
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local # rotates, unlike the default

volumes:
  sqlite:
  backups:

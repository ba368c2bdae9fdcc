# Needs Docker Compose 2.24 or later. Put BOT_TOKEN in .env, then: docker compose up -d --build
# With the drawn table, also put your domain in IGROTEKA_APP_URL, then: docker compose --profile https up -d --build
# More workers: docker compose up -d --scale worker=3
name: igroteka

x-igroteka: &igroteka
  build: .
  init: true
  restart: unless-stopped
  stop_grace_period: 15s
  cap_drop: [ALL]
  env_file:
    - path: .env
      required: false
  depends_on:
    redis:
      condition: service_healthy
  logging: &logging
    driver: local

x-health: &health
  interval: 15s
  timeout: 10s
  retries: 3
  start_period: 30s

services:
  redis:
    image: redis:8-alpine
    user: redis
    command:
      - redis-server
      - --appendonly
      - "yes"
      - --appendfsync
      - always
      - --aof-use-rdb-preamble
      - "no"
      - --save
      - ""
      - --maxmemory-policy
      - noeviction
    volumes:
      - redis:/data
    restart: unless-stopped
    logging: *logging
    healthcheck:
      <<: *health
      test: [CMD-SHELL, "redis-cli ping | grep -q PONG"]
      interval: 5s

  # Backups lie outside Docker, where `down -v` cannot reach them. Docker makes their folder for root.
  backups-folder:
    build: .
    user: root
    network_mode: none
    command: [chown, -R, igroteka, /backups]
    volumes: &backups
      - ./backups:/backups:z

  bot:
    <<: *igroteka
    command: [igroteka, bot]
    depends_on:
      redis:
        condition: service_healthy
      backups-folder:
        condition: service_completed_successfully
    environment:
      BOT_TOKEN: ${BOT_TOKEN:?put the token from @BotFather in .env}
      # Like the token, the list may come from the shell or --env-file. Under its own name, an empty one
      # there would erase that of .env, and open the bot to everyone.
      _IGROTEKA_COMPOSE_CHATS: ${IGROTEKA_ALLOWED_CHATS:-}
      REDIS_URL: redis://redis:6379/0
      IGROTEKA_WEBHOOK_HOST: 0.0.0.0
      IGROTEKA_APP_URL: ${IGROTEKA_APP_URL:-}
      IGROTEKA_APP_HOST: 0.0.0.0
      IGROTEKA_METRICS_HOST: 0.0.0.0
      IGROTEKA_METRICS_PORT: "9090"
      IGROTEKA_BACKUP_FOLDER: /backups
    volumes: *backups
    healthcheck:
      <<: *health
      test: [CMD, igroteka, health, bot]

  worker:
    <<: *igroteka
    command: [igroteka, worker]
    environment:
      REDIS_URL: redis://redis:6379/0
      # Workers never call Telegram.
      BOT_TOKEN: ""
      WEBHOOK_SECRET: ""
      TELEGRAM_PROXY: ""
    healthcheck:
      <<: *health
      test: [CMD, igroteka, health, worker]

  caddy:
    profiles: [https]
    image: caddy:2-alpine
    restart: unless-stopped
    cap_drop: [ALL]
    cap_add: [NET_BIND_SERVICE]
    ports: ["80:80", "443:443", "443:443/udp"]
    # The address may have a scheme and a path, and Caddy wants only what lies between them.
    command:
      - sh
      - -c
      - |
        site=$${APP_URL:?put your domain in IGROTEKA_APP_URL in .env}; site=$${site#*://}
        SITE=$${site%%/*} exec caddy run --config "$$CADDYFILE" --adapter caddyfile
    environment:
      CADDYFILE: /etc/caddy/Caddyfile
      APP_URL: ${IGROTEKA_APP_URL:-}
      APP_PORT: ${IGROTEKA_APP_PORT:-8081}
      WEBHOOK_PORT: ${IGROTEKA_WEBHOOK_PORT:-8080}
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro,z
      - caddy:/data
    logging: *logging

volumes:
  redis:
  caddy:

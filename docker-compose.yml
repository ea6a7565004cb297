# Each part of Cairn in a container of its own. See "Run with Docker Compose" in docs/operations.md.
name: cairn

x-container: &container
  restart: unless-stopped
  logging:
    driver: json-file
    options: { max-size: 10m, max-file: '5' }

x-health: &health
  interval: 10s
  timeout: 5s
  retries: 3
  start_period: 60s

x-part: &part
  <<: *container
  # The gateway builds the image for all of them.
  image: cairn
  pull_policy: never
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']
  # A part gives its requests and jobs 25 seconds to finish.
  stop_grace_period: 35s
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }
  healthcheck:
    <<: *health
    test:
      - CMD
      - node
      - --eval
      - "fetch('http://127.0.0.1:' + process.env.PORT + '/readyz').then(({ ok }) => process.exit(+!ok))"

x-settings: &settings
  HOST: 0.0.0.0
  PUBLIC_URL: https://${DOMAIN:?set it in .env, such as example.org}
  TRUST_PROXY: 1
  SECRET: ${SECRET:?set it in .env, from `openssl rand -hex 32`}
  DATABASE_URL: postgres://cairn:${POSTGRES_PASSWORD:?set it in .env, from `openssl rand -hex 32`}@postgres:5432/cairn
  REDIS_URL: redis://:${REDIS_PASSWORD:?set it in .env, from `openssl rand -hex 32`}@redis:6379
  # Docker hands a stopped container's address to the next. With a port each, a call cannot reach the wrong service.
  CONTENT_URL: http://content:3001
  DOCUMENTS_URL: http://documents:3002
  IDENTITY_URL: http://identity:3003
  DATA_DIR: /data
  BACKUP_DIR: /backups
  METRICS_HOST: 0.0.0.0
  METRICS_PORT: 9464
  NIGHTLY_BACKUP: ${NIGHTLY_BACKUP:-}
  LOG_LEVEL: ${LOG_LEVEL:-}
  ADMIN_EMAIL: ${ADMIN_EMAIL:-}
  ADMIN_PASSWORD: ${ADMIN_PASSWORD:-}
  SMTP_URL: ${SMTP_URL:-}
  MAIL_FROM: ${MAIL_FROM:-}
  IMAP_URL: ${IMAP_URL:-}
  MAIL_RATE: ${MAIL_RATE:-}
  TWILIO_ACCOUNT_SID: ${TWILIO_ACCOUNT_SID:-}
  TWILIO_AUTH_TOKEN: ${TWILIO_AUTH_TOKEN:-}
  TWILIO_FROM: ${TWILIO_FROM:-}
  TWILIO_API_URL: ${TWILIO_API_URL:-}
  PUSH_SERVICE_URL: ${PUSH_SERVICE_URL:-}
  DNS_SERVER: ${DNS_SERVER:-}
  S3_BUCKET: ${S3_BUCKET:-}
  S3_ENDPOINT: ${S3_ENDPOINT:-}
  S3_REGION: ${S3_REGION:-}
  S3_ACCESS_KEY_ID: ${S3_ACCESS_KEY_ID:-}
  S3_SECRET_ACCESS_KEY: ${S3_SECRET_ACCESS_KEY:-}

services:
  proxy:
    <<: *container
    image: caddy:2.11-alpine
    environment:
      DOMAIN: ${DOMAIN}
    ports:
      - 80:80
      - 443:443
      - 443:443/udp
      # The mail catcher's inbox, for this machine alone.
      - 127.0.0.1:8025:8025
    networks: [front]
    volumes:
      - ./infra/docker/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    stop_grace_period: 35s
    healthcheck:
      <<: *health
      test: [CMD, wget, -q, -O, /dev/null, 'http://127.0.0.1:2019/config/']

  gateway:
    <<: *part
    build: { context: ., dockerfile: infra/docker/Dockerfile }
    command: [serve, gateway]
    environment: { <<: *settings, PORT: 3000 }
    networks: [front, default]
    # It keeps the status page here, and serves that while it waits for Postgres.
    volumes: ['status:/data']
    depends_on:
      postgres: { condition: service_started }
      redis: { condition: service_started }

  content:
    <<: *part
    command: [serve, content]
    environment: { <<: *settings, PORT: 3001 }

  documents:
    <<: *part
    command: [serve, documents]
    environment: { <<: *settings, PORT: 3002 }
    volumes: ['data:/data', 'backups:/backups:ro']

  identity:
    <<: *part
    command: [serve, identity]
    environment: { <<: *settings, PORT: 3003 }

  workers:
    <<: *part
    command: [serve, workers]
    environment: { <<: *settings, PORT: 3004 }
    volumes: ['data:/data', 'backups:/backups']

  postgres:
    <<: *container
    image: postgres:17-bookworm
    # Each part may open about ten.
    command: [postgres, -c, max_connections=300]
    environment:
      POSTGRES_USER: cairn
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
      POSTGRES_INITDB_ARGS: --encoding=UTF8 --locale=C.UTF-8
    volumes: ['postgres:/var/lib/postgresql/data']
    shm_size: 128m
    stop_grace_period: 60s
    healthcheck:
      <<: *health
      # Over TCP, because the server that the image runs to set itself up answers on the socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=cairn]

  redis:
    <<: *container
    image: redis:7-alpine
    command:
      [redis-server, --maxmemory-policy, noeviction, --appendonly, 'yes', --requirepass, '${REDIS_PASSWORD}']
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD}
    volumes: ['redis:/data']
    healthcheck:
      <<: *health
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]

  s3:
    <<: *container
    profiles: [s3]
    image: chrislusf/seaweedfs:4.18
    entrypoint: [sh, /seaweed.sh]
    working_dir: /data
    init: true
    environment:
      S3_BUCKET: ${S3_BUCKET:-}
      AWS_ACCESS_KEY_ID: ${S3_ACCESS_KEY_ID:-}
      AWS_SECRET_ACCESS_KEY: ${S3_SECRET_ACCESS_KEY:-}
    volumes: ['./infra/docker/seaweed.sh:/seaweed.sh:ro', 's3:/data']
    stop_grace_period: 35s
    healthcheck:
      <<: *health
      test: [CMD, wget, -q, -O, /dev/null, 'http://127.0.0.1:8333/healthz']

  mail:
    <<: *container
    profiles: [mail]
    image: axllent/mailpit:v1.29
    networks: [front, default]
    healthcheck:
      <<: *health
      test: [CMD, /mailpit, readyz]

networks:
  front:
    # Without it, every visitor on IPv6 comes from Docker's own address, and they share one rate limit.
    enable_ipv6: ${IPV6:-true}

volumes:
  backups:
  certificates:
  data:
  postgres:
  redis:
  s3:
  status:

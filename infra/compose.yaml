# PostgreSQL, two servers, a proxy with HTTPS and a daily backup. docs/operations.md says how to fill in .env.
name: benchroom

x-service: &service
  restart: unless-stopped
  security_opt: [no-new-privileges:true]
  logging: { driver: local }

x-settings: &settings
  BENCHROOM_URL: &url ${BENCHROOM_URL:?Set it in .env, as in https://bench.example.org}
  BENCHROOM_SECRET: ${BENCHROOM_SECRET:?Set it in .env to the output of openssl rand -hex 24}
  BENCHROOM_PROXIES: &proxy-address ${NETWORK:-172.29.80}.2
  DATABASE_URL: postgresql://benchroom@postgres/benchroom
  PGPASSWORD: &password ${POSTGRES_PASSWORD:?Set it in .env to the output of openssl rand -hex 24}
  # Passed on only if .env sets them.
  BENCHROOM_METRICS_TOKEN:
  BENCHROOM_LOG_LEVEL:

x-benchroom: &benchroom
  <<: *service
  image: benchroom:local
  pull_policy: never
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  stop_grace_period: 15s
  volumes: [data:/data]
  depends_on:
    postgres: { condition: service_healthy }

services:
  proxy:
    <<: *service
    image: caddy:2.11
    ports: ['80:80', '443:443']
    environment:
      BENCHROOM_URL: *url
      PROXY_TLS:
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - ./certificates:/certificates:ro
      - proxy:/data
    networks:
      front: { ipv4_address: *proxy-address }

  api1:
    <<: *benchroom
    build: { context: .., dockerfile: infra/Dockerfile }
    pull_policy: build
    environment: { <<: *settings, BENCHROOM_PEER_ADDRESS: 'peer1:4281' }
    networks:
      front:
      back: { aliases: [peer1] }

  api2:
    <<: *benchroom
    environment: { <<: *settings, BENCHROOM_PEER_ADDRESS: 'peer2:4281' }
    networks:
      front:
      back: { aliases: [peer2] }

  # Old backups go only once a new one is written.
  backup:
    <<: *benchroom
    environment: *settings
    command:
      - sh
      - -c
      - >-
        while :; do
        benchroom backup /backups && find /backups -name 'benchroom-*.backup' -mtime +13 -delete && sleep 1d || sleep 10m;
        done
    healthcheck: { disable: true }
    volumes: [data:/data, backups:/backups]
    networks: [back]
    depends_on:
      api1: { condition: service_healthy }

  postgres:
    <<: *service
    image: postgres:17
    shm_size: 256mb
    # By default a failed statement is logged with its values, which may be a student's name.
    command: [postgres, -c, log_error_verbosity=terse, -c, log_min_error_statement=panic]
    environment:
      POSTGRES_USER: benchroom
      POSTGRES_PASSWORD: *password
    healthcheck:
      # Over TCP, which opens only once the first start has made the database.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, benchroom]
      interval: 5s
      start_period: 60s
    volumes: [postgres:/var/lib/postgresql/data]
    networks: [back]

networks:
  # Only the proxy has an address outside the range that is handed out, so nothing else is believed.
  front:
    ipam:
      config:
        - subnet: ${NETWORK:-172.29.80}.0/24
          ip_range: ${NETWORK:-172.29.80}.128/25
          gateway: ${NETWORK:-172.29.80}.1
  back: { internal: true }

volumes:
  backups:
  data:
  postgres:
  proxy:

# Two replicas on PostgreSQL. Settings go in .env, beside this file: see docs/operations.md.
services:
  askfin: &replica
    build: .
    init: true
    restart: unless-stopped
    stop_grace_period: 90s
    depends_on:
      database:
        condition: service_healthy
    env_file: .env
    environment:
      ASKFIN_DATABASE_URL: postgresql://askfin:${POSTGRES_PASSWORD:?set it in .env}@database/askfin
    ports:
      - 127.0.0.1:8470:8470 # for a proxy on this machine that does HTTPS
    volumes:
      - home:/var/lib/askfin # the key and the anchors, which every replica needs
      - cache:/var/cache/askfin
      - backups:/backups
      - ./my-company:/company:ro

  # A service of its own, since replicas that share a range of ports can race for the same one.
  askfin-2:
    <<: *replica
    ports:
      - 127.0.0.1:8471:8470

  database:
    image: postgres:15
    restart: unless-stopped
    # Keep-alives free the locks of a replica whose machine has vanished.
    command: >-
      postgres -c max_connections=300
      -c tcp_keepalives_idle=20 -c tcp_keepalives_interval=5 -c tcp_keepalives_count=3
    environment:
      POSTGRES_USER: askfin
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, askfin]
      interval: 5s
    volumes:
      - database:/var/lib/postgresql/data

volumes:
  home:
  cache:
  backups:
  database:

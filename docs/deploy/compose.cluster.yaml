# Three nodes on DynamoDB and Valkey, behind nginx. Put the variables below in a file .env that only
# you can read, and:
#   docker compose -f compose.cluster.yaml run --rm --no-deps --build node1 seed
#   docker compose -f compose.cluster.yaml up -d
name: quizhall-cluster

x-node: &node
  image: quizhall
  pull_policy: never
  restart: unless-stopped
  depends_on: [valkey]
  environment:
    QUIZHALL_PUBLIC_URL: ${PUBLIC_URL:?the address that players open, ending in /quiz/}
    QUIZHALL_ADMIN_KEY: ${ADMIN_KEY:?such as the output of openssl rand -hex 20}
    QUIZHALL_SECOND_ADMIN_KEY: ${SECOND_ADMIN_KEY:-}
    QUIZHALL_TRUSTED_PROXIES: 172.30.0.2
    QUIZHALL_STORE: dynamodb
    QUIZHALL_VALKEY: redis://:${VALKEY_PASSWORD:?such as the output of openssl rand -hex 20}@valkey
    AWS_REGION: ${AWS_REGION:?such as eu-west-1}
    # Passed on only if they are set; a machine's own role needs none.
    AWS_ACCESS_KEY_ID:
    AWS_SECRET_ACCESS_KEY:
    AWS_SESSION_TOKEN:
  ulimits: { nofile: 262144 }
  stop_grace_period: 4m

services:
  node1:
    <<: *node
    build: { context: ../.., dockerfile: docs/deploy/Dockerfile }
    volumes: [node1:/data]
    networks: { default: { ipv4_address: 172.30.0.11 } }
  node2:
    <<: *node
    volumes: [node2:/data]
    networks: { default: { ipv4_address: 172.30.0.12 } }
  node3:
    <<: *node
    volumes: [node3:/data]
    networks: { default: { ipv4_address: 172.30.0.13 } }

  valkey:
    image: valkey/valkey:9
    restart: unless-stopped
    command: [valkey-server, /etc/quizhall-valkey.conf]
    configs: [{ source: valkey, target: /etc/quizhall-valkey.conf }]

  nginx:
    extends: { file: compose.yaml, service: nginx }
    depends_on: !override [node1, node2, node3]

configs:
  # It holds nothing that must last. In a file, the password stays out of `ps`.
  valkey:
    content: |
      save ""
      appendonly no
      requirepass "${VALKEY_PASSWORD:?}"
  nodes:
    content: |
      server 172.30.0.11:8080;
      server 172.30.0.12:8080;
      server 172.30.0.13:8080;

networks:
  default:
    ipam: { config: [{ subnet: 172.30.0.0/24, ip_range: 172.30.0.128/25 }] }

volumes:
  node1:
  node2:
  node3:

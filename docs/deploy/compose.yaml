# One node on SQLite, behind nginx:
#   PUBLIC_URL=http://YOUR.HOST/quiz/ docker compose up -d --build
name: quizhall

services:
  quizhall:
    build: { context: ../.., dockerfile: docs/deploy/Dockerfile }
    image: quizhall
    restart: unless-stopped
    environment:
      QUIZHALL_PUBLIC_URL: ${PUBLIC_URL:?the address that players open, ending in /quiz/}
      QUIZHALL_TRUSTED_PROXIES: 172.30.0.2
    volumes: [data:/data]
    networks: { default: { ipv4_address: 172.30.0.11 } }
    ulimits: { nofile: 262144 }
    stop_grace_period: 4m

  nginx:
    image: nginx:stable
    restart: unless-stopped
    depends_on: [quizhall]
    ports: ["80:80"]
    volumes: [./nginx/nginx.conf:/etc/nginx/nginx.conf:ro, ./nginx/listen.conf:/etc/nginx/listen.conf:ro]
    # Hides the image's own welcome site.
    tmpfs: [/etc/nginx/conf.d]
    configs: [{ source: nodes, target: /etc/nginx/nodes.conf }]
    networks: { default: { ipv4_address: 172.30.0.2 } }
    ulimits: { nofile: 262144 }

configs:
  nodes:
    content: server 172.30.0.11:8080;

# Fixed addresses: nginx looks a name up only once, and only nginx is to be trusted.
networks:
  default:
    ipam: { config: [{ subnet: 172.30.0.0/24, ip_range: 172.30.0.128/25 }] }

volumes:
  data:

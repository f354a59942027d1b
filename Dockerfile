FROM python:3.11-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/askfin \
    && /opt/askfin/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.11-slim
# A new volume takes its owner and mode from the folder that it is mounted on.
RUN useradd --uid 10001 --create-home askfin \
    && install --directory --owner askfin --mode 700 /var/lib/askfin /var/cache/askfin /backups
COPY --from=build /opt/askfin /opt/askfin
ENV PATH=/opt/askfin/bin:$PATH ASKFIN_HOME=/var/lib/askfin XDG_CACHE_HOME=/var/cache/askfin
USER 10001
WORKDIR /home/askfin
VOLUME /var/lib/askfin
EXPOSE 8470
# The first start downloads the encoders.
HEALTHCHECK --interval=15s --start-period=5m \
    CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8470/readyz', timeout=10)"]
ENTRYPOINT ["askfin"]
CMD ["serve", "--host", "0.0.0.0"]

FROM python:3.13-slim AS build
RUN pip install --no-cache-dir uv
ENV UV_PROJECT_ENVIRONMENT=/opt/meldbook UV_COMPILE_BYTECODE=1 UV_NO_CACHE=1
WORKDIR /source
# The dependencies change less often than the code, so they get a layer of their own.
COPY pyproject.toml uv.lock ./
RUN uv sync --frozen --no-dev --extra postgres --no-install-project
COPY . .
RUN uv sync --frozen --no-dev --extra postgres --no-editable

FROM python:3.13-slim
RUN apt-get update \
    && apt-get install --yes --no-install-recommends libfribidi0 \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 1000 --create-home meldbook \
    && install --directory --owner meldbook --mode 700 /data /backups
COPY --from=build /opt/meldbook /opt/meldbook
ENV PATH=/opt/meldbook/bin:$PATH MELDBOOK_DATA_DIR=/data PYTHONUNBUFFERED=1
USER meldbook
WORKDIR /data
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=10s --start-period=30s \
    CMD ["python", "-c", "import urllib.request as web; web.urlopen('http://localhost:8000/healthz')"]
CMD ["meldbook", "serve", "--host", "0.0.0.0", "--port", "8000"]

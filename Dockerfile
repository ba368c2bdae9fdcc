FROM python:3.11-slim AS build
RUN pip install --no-cache-dir uv && uv venv /opt/igroteka
ENV VIRTUAL_ENV=/opt/igroteka UV_COMPILE_BYTECODE=1 UV_NO_CACHE=1
WORKDIR /source
# The lock serves as a constraint, which pins every version and leaves the development tools out.
COPY pyproject.toml requirements.lock ./
RUN uv pip install --requirements pyproject.toml --constraints requirements.lock
COPY . .
RUN uv pip install --no-deps .

FROM python:3.11-slim
RUN useradd --create-home --uid 10001 igroteka
COPY --from=build /opt/igroteka /opt/igroteka
ENV PATH=/opt/igroteka/bin:$PATH
USER igroteka
WORKDIR /home/igroteka
CMD ["igroteka", "bot"]

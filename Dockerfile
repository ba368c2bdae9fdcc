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
# A new volume takes its owner from the folder on which it is mounted.
RUN install -d -o igroteka -m 700 /backups
COPY --from=build /opt/igroteka /opt/igroteka
ENV PATH=/opt/igroteka/bin:$PATH
# Or glibc keeps the coach's large arrays in each worker, and pictures in the bot.
ENV MALLOC_MMAP_THRESHOLD_=4000000 MALLOC_TRIM_THRESHOLD_=4000000 MALLOC_ARENA_MAX=1
USER igroteka
WORKDIR /home/igroteka
# As the service's user, because Numba reads its code only from a folder that it can write.
RUN python -m workers.compiling
CMD ["igroteka", "bot"]

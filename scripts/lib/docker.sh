# shellcheck shell=bash
# The Docker runtime: compose.yaml's containers, and a throwaway one for each command of the user's.

docker_answers() { docker version >/dev/null 2>&1; }

require_docker() {
  docker_answers || fail \
    "Docker is $(command -v docker >/dev/null && echo "not running, or you may not use it" || echo "not installed"). \`make doctor\` gives the remedy." \
    "With JDK 17 and Maven, these work without it:" \
    "  make covid             and the other jobs, embedded on Hadoop's local runner" \
    "  make test" \
    "  make up RUNTIME=host   the same daemons as your own processes; any user of this machine can then run jobs as you"
}

compose() (
  local port
  # Compose cannot add, so each port comes as a variable of its own.
  while read -r port _; do export "PORT_$port=$((port + PORT_OFFSET))"; done < <(published_ports)
  cd "$root" && exec docker compose --project-name "$lab" "$@"
)

container() { echo "$lab-$1-1"; }

# Compose labels the image with its project too, and so every container made from it. Only its own have the hash.
containers() {
  docker ps --filter "label=com.docker.compose.project=$lab" --filter label=com.docker.compose.config-hash "$@" 2>/dev/null
}

docker_has_containers() { [[ -n $(containers --all --quiet) ]]; }

docker_running() { containers --filter status=running --format '{{.Label "com.docker.compose.service"}}' || true; }

# Empty when the network's container is gone, which cuts off every daemon that still runs.
docker_running_setup() {
  [[ -z $(containers --filter status=paused --quiet) ]] || compose unpause >/dev/null 2>&1 || true
  containers --filter label=io.hadooplab.setup --format '{{.Label "io.hadooplab.setup"}}'
}

docker_prepare() {
  require_docker
  build_image
}

# Runs a Compose command, and shows its chatter only if it fails.
silently() {
  local output
  output=$(compose "$@" 2>&1 </dev/null) || fail "$output" "" "\`make doctor\` may name the cause."
}

# A new image alone restarts nothing: the daemons do not use the jobs in it.
docker_start() { silently up --detach --no-recreate --no-build "$@"; }

docker_resume() {
  require_running network
  docker start "$(container "$1")" >/dev/null
}

docker_stop() { docker stop "$(container "$1")" >/dev/null; }

docker_down() { ! docker_has_containers || COMPOSE_PROFILES=worker2,worker3 silently down; }

docker_await() {
  local problem
  problem=$(docker exec "$(container "$1")" /opt/hadoop/libexec/await-ready 2>/dev/null) && return
  # A daemon that gives up ends its container, and leaves the reason in its log.
  [[ -n $problem && $problem != OCI* ]] || problem=$(docker_log "$1" | tail -n 50 | sed -n 's/^hadoop-lab: //p' | awk '!seen[$0]++')
  echo "${problem:-$(docker_log "$1" | tail -n 10)}"
  return 1
}

docker_log() { docker logs "$(container "$1")" 2>&1; }

docker_workers_with_data() {
  docker volume ls --quiet --filter "label=com.docker.compose.project=$lab" | sed -n 's/.*_datanode\([23]\)$/\1/p'
}

docker_delete_worker_data() {
  local worker
  for worker; do docker volume rm "${lab}_datanode$worker" >/dev/null; done
}

docker_delete_data() {
  require_docker
  COMPOSE_PROFILES=worker2,worker3 silently down --volumes
}

client_options=()
mounted=$'\n'

# Lets the next client container see a host path: mount PATH WHERE [readonly]. The first mount at a place wins.
mount() {
  [[ $mounted != *$'\n'"$2"$'\n'* ]] || return 0
  mounted+=$2$'\n'
  # The option is a row of CSV, so quoting carries commas, colons and quotes through.
  local quote='"'
  client_options+=(--mount "type=bind,\"source=${1//$quote/$quote$quote}\",\"target=${2//$quote/$quote$quote}\"${3:+,$3}")
}

# Replaces this script with a command in a new container. It runs under the host's user id, so that the files it makes
# are the user's, and is named hadoop there, so that it owns HDFS.
run_in_container() {
  local user
  user=$(id -u):$(id -g)
  # A rootless engine maps its root to the user.
  [[ $(docker version --format '{{range .Server.Components}}{{.Name}} {{end}}') != *rootless* ]] || user=0:0
  mkdir -p "$state_root"
  local accounts=$state_root/passwd-${user/:/-}
  [[ -s $accounts ]] || echo "hadoop:x:$user::/tmp:/bin/bash" >"$accounts"
  [[ -s $accounts.group ]] || echo "hadoop:x:${user#*:}:" >"$accounts.group"
  mount "$accounts" /etc/passwd readonly
  mount "$accounts.group" /etc/group readonly
  [[ ! -t 0 || ! -t 1 ]] || client_options+=(--interactive --tty)
  exec docker run --rm --init --user "$user" --security-opt no-new-privileges --security-opt label=disable \
    --log-driver none --workdir /tmp "${client_options[@]}" "$HADOOP_LAB_IMAGE" "$@"
}

join_lab() {
  build_image
  client_options+=(--network "container:$(container network)" --volume "${lab}_client-conf:/opt/hadoop/etc/hadoop:ro")
}

docker_shell() {
  require_running network
  join_lab
  mount "$root" /lab
  client_options+=(--interactive --workdir /lab --env 'PS1=hadoop-lab:\w\$ ')
  run_in_container "$@"
}

# Runs bin/hadoop-lab with the job's files, which appear beneath /host.
run_with_host_files() {
  local path link
  mount "$writable" "/host$writable"
  for path in ${readable[@]+"${readable[@]}"}; do
    [[ ! -e $path ]] || mount "$path" "/host$path" readonly
  done
  # A link in an input folder may lead anywhere on the host.
  if [[ -d $input ]]; then
    while IFS= read -r -d '' link; do
      [[ ! -e $link ]] || mount "$(physical_path "$link")" "/host$link" readonly
    done < <(find "$input" -name '[._]*' ! -path "$input" -prune -o -type l -print0)
  fi
  client_options+=(--env HADOOP_LAB_HOST_ROOT=/host --env "HADOOP_LAB_HOST_CWD=$(pwd -P)" --env HADOOP_OPTS)
  run_in_container hadoop-lab "$@"
}

docker_job() {
  require_running network namenode resourcemanager
  join_lab
  run_with_host_files --on cluster "$@"
}

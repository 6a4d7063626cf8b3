# shellcheck shell=bash
# Starting a client's container and JVMs is half of a small run. So a run leaves them ready for the next, which takes
# them if it would have started the very same container. cli's Standby is the other side.

standby_label=io.hadooplab.standby

# Prints the name and the key of each standby container, those that have been taken included.
standbys() { docker ps "$@" --filter "label=$standby_label.lab=$lab" --format "{{.Names}} {{.Label \"$standby_label\"}}"; }

# Only the first claim succeeds: claim NAME [WORD...]
claim() (set -C && { (($# == 1)) || printf '%s\0' "${@:2}"; } >"$state/standby/$1") 2>/dev/null

# Returns once all that serve no run are gone. One that is just starting, or ending by itself, still holds a volume.
end_standbys() {
  local name left=1 tries=0
  while ((left && ++tries < 100)); do
    left=0
    while read -r name _; do
      [[ ! -s $state/standby/$name ]] || continue
      left=1
      docker rm --force "$name" >/dev/null 2>&1 || sleep 0.1
    done < <(standbys --all)
  done
  rm -rf "$state/standby"
}

# A mount stays with the file that had the name then, and an editor may have put another in its place since.
client_key() {
  { printf '%s\0' "$HADOOP_LAB_IMAGE" "$HADOOP_LAB_SOURCES" "${MAVEN_MIRROR:-}" "${client_options[@]}" &&
    ls -diL "${mount_sources[@]}"; } | cksum | tr ' ' -
}

# Beside a run, even at the lowest priority, this would cost that run a quarter more time. So it waits for a pause.
replace_standby() {
  local name=$lab-standby-$$-$RANDOM other key source held=0
  sleep 0.3
  [[ $(recall "$state/standby/last-run") == "$$" ]] || return 0
  while read -r other _; do
    if claim "$other" && docker rm --force "$other"; then rm -f "$state/standby/$other"; fi
  done < <(standbys)
  key=$(client_key)
  # A deleted file's number may go to the next new one, but not while a mount that lies in no other holds on to it.
  for source in "${mount_sources[@]}"; do mount "$source" "/run/held/$((held += 1))" readonly; done
  docker create --name "$name" --label "$standby_label.lab=$lab" --label "$standby_label=$key" --cpu-shares 2 --interactive \
    "${client_options[@]}" "$HADOOP_LAB_IMAGE" hadoop-lab --on cluster standby "/standby/$name"
  docker start "$name" || docker rm "$name"
}

retire_standby() {
  docker stop -t 30 "$1" || true
  rm -f "$state/standby/$1"
}

# Replaces this script with bin/hadoop-lab in a container that is ready, or else in a new one.
run_with_standby() {
  # Both JVMs would get these, and might open the same port or file.
  [[ -z ${HADOOP_OPTS:-} ]] || run_in_container hadoop-lab "$@"
  local key name its_key taken=
  mkdir -p "$state/standby"
  mount "$state/standby" /standby
  complete_client_options
  key=$(client_key)
  while read -r name its_key; do
    if [[ -z $taken && $its_key == "$key" ]] && claim "$name" "$@"; then taken=$name; fi
  done < <(standbys)
  echo $$ >"$state/standby/last-run"
  when_gone replace_standby
  [[ -z $taken ]] || docker update --cpu-shares 1024 "$taken" >/dev/null 2>&1 </dev/null &
  [[ -n $taken ]] || start_client hadoop-lab "$@"
  when_gone retire_standby "$taken"
  if has_terminal; then exec docker attach "$taken"; else exec docker attach "$taken" <<<''; fi
}

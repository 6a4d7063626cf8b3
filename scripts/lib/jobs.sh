# shellcheck shell=bash
# Turns a job target's variables into a call of bin/hadoop-lab, and picks where it runs.

real_covid=$root/datasets/downloaded/us-counties.csv

# Prints an absolute path without links, whether or not it exists: a container sees only what is mounted.
physical_path() {
  local path=$1 link
  [[ $path != \~/* || -e $path ]] || path=$HOME/${path:2}
  [[ $path == /* ]] || path=$PWD/$path
  if [[ -d $path ]] && (cd "$path" 2>/dev/null && pwd -P); then
    return
  elif [[ -L $path && -e $path ]]; then
    link=$(readlink "$path")
    [[ $link == /* ]] || link=$(dirname "$path")/$link
    physical_path "$link"
  else
    link=$(physical_path "$(dirname "$path")")
    echo "${link%/}/$(basename "$path")"
  fi
}

default_input() {
  case $1 in
    covid) [[ -f $real_covid ]] && echo "$real_covid" || echo "$root/datasets/covid/us-counties-sample.csv" ;;
    flow*) echo "$root/datasets/flow/phone_data.txt" ;;
    *) echo "$root/datasets/wordcount/words.txt" ;;
  esac
}

# Adds an option whose value is a file of the user's, or else a command such as `wc -l`.
add_program() {
  local path
  path=$(physical_path "$2")
  if [[ -e $path ]]; then
    arguments+=("$1" "$path")
    readable+=("$(dirname "$path")")
  else
    arguments+=("$1" "$2")
  fi
}

set_output() {
  output=$(physical_path "$1")
  writable=$(dirname "$output")
  mkdir -p "$writable" || fail "OUTPUT must be in a folder that you can write to."
}

run_job() {
  local name=$1 arguments=("$1" --args "${ARGS:-}") input output writable readable=("$(pwd -P)")
  case $1 in
    run)
      [[ -n ${JOB:-} && -n ${INPUT:-} || ${ARGS:-} == --help ]] ||
        fail "Name your job and its input: make run JOB=WordCount.java INPUT=words.txt (a folder or a jar works too)."
      add_program --job "${JOB:-}"
      [[ -z ${CLASS:-} ]] || arguments+=(--class "$CLASS")
      ;;
    stream)
      [[ -n ${MAPPER:-} || ${ARGS:-} == --help ]] ||
        fail "Name your scripts: make stream MAPPER=mapper.py REDUCER=reducer.py INPUT=words.txt"
      add_program --mapper "${MAPPER:-}"
      [[ -z ${REDUCER:-} ]] || add_program --reducer "$REDUCER"
      ;;
  esac
  input=$(physical_path "${INPUT:-$(default_input "$name")}")
  set_output "${OUTPUT:-results/$name}"
  readable+=("$input")
  arguments+=("$input" "$output")

  case ${ON:-} in
    cluster) require_started ;;
    '') is_started || ON=local ;;
    local) ;;
    *) fail "ON must be cluster or local." ;;
  esac
  [[ ${ON:-} == local ]] || runtime job "${arguments[@]}"
  build_distribution "Running a job embedded needs JDK 17 and Maven. With Docker alone, run \`make up\` and use the cluster."
  exec "$distribution/bin/hadoop-lab" --on local "${arguments[@]}"
}

make_sample() {
  [[ -n ${JOB:-} && -n ${ROWS:-} ]] || fail "Name a job and a size: make sample JOB=covid ROWS=1400000"
  local input='' output writable readable=()
  set_output "${OUTPUT:-datasets/generated/$JOB-$ROWS.$([[ $JOB == covid ]] && echo csv || echo txt)}"
  if ! has_jdk && docker_answers; then
    build_image
    client_options+=(--network none)
    run_with_host_files sample "$JOB" --rows "$ROWS" "$output"
  fi
  build_distribution "Making a sample needs Docker, or JDK 17 and Maven."
  exec "$distribution/bin/hadoop-lab" sample "$JOB" --rows "$ROWS" "$output"
}

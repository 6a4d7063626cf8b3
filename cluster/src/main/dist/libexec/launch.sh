# shellcheck shell=bash
# What the launchers in bin/ share: the class path, the JVM's flags, and the commands that all of them have.

HADOOP_HOME=$(CDPATH='' cd "${BASH_SOURCE[0]%/*}/.." && pwd -P)
export HADOOP_HOME HADOOP_MAPRED_HOME=$HADOOP_HOME HADOOP_COMMON_HOME=$HADOOP_HOME
export HADOOP_HDFS_HOME=$HADOOP_HOME HADOOP_YARN_HOME=$HADOOP_HOME
export HADOOP_CONF_DIR=${HADOOP_CONF_DIR:-$HADOOP_HOME/etc/hadoop}

# On Linux the locale decides which file names Java can open.
[[ $OSTYPE != linux* ]] || export LC_ALL=C.UTF-8

java=${JAVA_HOME:+$JAVA_HOME/bin/}java
jvm_flags=(-XX:+UseSerialGC -Dfile.encoding=UTF-8 -Djava.net.preferIPv4Stack=true --add-opens=java.base/java.lang=ALL-UNNAMED)

# The optimizing compiler costs more than it gains in a process that waits or soon ends.
quick_compiler=-XX:TieredStopAtLevel=1

# Prints Hadoop's jars. A class-data archive fits only if they come first, and always in one order.
hadoop_jars() {
  local LC_ALL=C IFS=:
  set -- "$HADOOP_HOME"/share/hadoop/{common/,hdfs/,mapreduce/*-client-,yarn/,common/lib/,tools/lib/}*.jar
  echo "$*"
}

# Not among those jars, or it would hide a student's edited copy of an example.
examples_jar() { echo "$HADOOP_HOME"/share/hadoop/mapreduce/hadoop-mapreduce-examples-*.jar; }

# Prints the whole class path, with the given entries right after Hadoop's jars.
class_path() {
  local ours
  ours=$(hadoop_jars)${1:+:$1}:$HADOOP_CONF_DIR:$HADOOP_HOME/share/hadoop/hdfs
  if [[ -n ${HADOOP_CLASSPATH:-} && -n ${HADOOP_USER_CLASSPATH_FIRST:-} ]]; then
    echo "$HADOOP_CLASSPATH:$ours"
  else
    echo "$ours${HADOOP_CLASSPATH:+:$HADOOP_CLASSPATH}"
  fi
}

class_archive=$HADOOP_HOME/lib/hadoop.jsa
extra_jars=

# Replaces this shell with a JVM: launch [JVM flag...] CLASS [argument...]
launch() {
  local user_flags
  read -r -d '' -a user_flags <<<"${HADOOP_OPTS:-} ${HADOOP_CLIENT_OPTS:-}" || true
  # The JVM refuses to start with two collectors, so the user's replaces ours.
  [[ ${user_flags[*]:-} != *-XX:+Use*GC* ]] || unset 'jvm_flags[0]'
  # An archive that does not fit is passed over, and the JVM must not say so on standard output.
  [[ ! -f $class_archive ]] || jvm_flags+=("-XX:SharedArchiveFile=$class_archive" '-Xlog:cds*=off')
  [[ -z ${HADOOP_HEAPSIZE:-} ]] || jvm_flags+=("-Xmx${HADOOP_HEAPSIZE}m")
  while [[ $1 == -* ]]; do
    jvm_flags+=("$1")
    shift
  done
  CLASSPATH=$(class_path "$extra_jars")
  export CLASSPATH
  exec "$java" "${jvm_flags[@]}" "-Dhadoop.root.logger=${HADOOP_ROOT_LOGGER:-INFO,console}" \
    ${user_flags[@]+"${user_flags[@]}"} "$@"
}

# Runs a launcher's command line. $commands has a row for each of its commands: name, main class, purpose.
dispatch() {
  local commands=$1 name class purpose
  shift
  while [[ ${1:-} == --config || ${1:-} == --loglevel ]] && (($# > 1)); do
    if [[ $1 == --config ]]; then HADOOP_CONF_DIR=$2; else HADOOP_ROOT_LOGGER=$2,console; fi
    shift 2
  done
  local command=${1:-}
  shift || true
  case $command in
    classpath) echo "$(class_path):$(examples_jar)" && exit ;;
    version) launch "$quick_compiler" org.apache.hadoop.util.VersionInfo ;;
    --daemon | namenode | secondarynamenode | datanode | resourcemanager | nodemanager | historyserver)
      exec "$HADOOP_HOME/libexec/managed-by-the-lab"
      ;;
  esac
  while read -r name class purpose; do
    [[ $name != "$command" ]] || break
  done <<<"$commands"
  case $class in
    '') ;;
    *.ApplicationCLI) launch "$quick_compiler" "$class" "$command" "$@" ;;
    # These run users' code, which may be long and heavy.
    *.RunJar | *.HadoopStreaming) launch "$class" "$@" ;;
    *) launch "$quick_compiler" "$class" "$@" ;;
  esac
  if [[ ${0##*/} == hadoop && $command == [!-]* ]]; then
    HADOOP_CLASSPATH=${HADOOP_CLASSPATH:+$HADOOP_CLASSPATH:}$(examples_jar) launch "$command" "$@"
  fi

  echo "Usage: ${0##*/} [--config DIR] [--loglevel LEVEL] COMMAND [ARGUMENT...]"
  while read -r name class purpose; do
    printf '  %-19s %s\n' "$name" "$purpose"
  done <<<"$commands
classpath - print the class path
version - print Hadoop's version"
  [[ $command == --help || $command == -h || $command == -help ]]
}

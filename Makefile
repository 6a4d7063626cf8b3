# A thin front for scripts/lab. `make` alone lists the targets.

JOBS := covid wordcount flow flow-partition flow-sort

# These reach the script exactly as typed: make expands nothing in them, and no shell reads them as code.
VARIABLES := INPUT OUTPUT ARGS ON CMD JOB CLASS MAPPER REDUCER ROWS NODE URL YES WORKERS RUNTIME PORT_OFFSET ROW RUNS
$(foreach name,$(VARIABLES),$(eval override $(name) := $$(value $(name))))
export $(VARIABLES)
MAKEOVERRIDES :=

.PHONY: help up down reset status logs stop start shell doctor image $(JOBS) run stream sample fetch-covid test dist bench
.NOTPARALLEL:

define HELP
The cluster
  make up [WORKERS=3] [PORT_OFFSET=100] [RUNTIME=host]   start it; returns when a job can be submitted
  make down                                              stop it and keep what is in HDFS
  make reset [YES=1]                                     stop it and delete what is in HDFS
  make status, make logs [NODE=namenode]                 see how it is doing
  make stop NODE=datanode2, make start NODE=datanode2    stop or start one daemon
  make shell [CMD='hdfs dfs -ls /']                      the hadoop, hdfs, yarn and mapred commands
  make doctor                                            check Docker, memory, disk and ports

Jobs, on the cluster or embedded when none is started. Each takes
[INPUT=file-or-folder] [OUTPUT=folder] [ARGS='job options' or ARGS=--help] [ON=cluster|local]
  make covid                                             each US county's latest cases and deaths
  make wordcount                                         how often each word occurs
  make flow, make flow-partition, make flow-sort         traffic by phone: summed, split by prefix, ranked
  make run JOB=X.java|folder|x.jar [CLASS=name]          your own Java job
  make stream MAPPER=m.py [REDUCER=r.py]                 your own scripts

Data
  make fetch-covid [URL=mirror]                          download the New York Times' real file
  make sample JOB=covid ROWS=1400000 [OUTPUT=file]       generate made-up input of any size

The project
  make image, make dist                                  build the image, or the tarball for embedded runs
  make test, make bench [ROW=name] [INPUT=file] [RUNS=3] run the tests, or the benchmark
endef

help:
	$(info $(HELP))
	@:

up down reset status logs stop start doctor image $(JOBS) run stream sample fetch-covid test dist bench:
	@exec scripts/lab $@

shell:
	@exec scripts/lab shell $${CMD:+"$$CMD"}

"""Loads the classes that most Spark programs need, and leaves no trace in HDFS or YARN: spark-rehearsal.py FOLDER"""

import sys

from pyspark.sql import SparkSession

folder: str = sys.argv[1]
spark = SparkSession.builder.getOrCreate()

pairs = spark.sparkContext.parallelize(["a", "b", "a"]).map(lambda word: (word, 1))
pairs.reduceByKey(max).toDF(["word", "n"]).write.csv(f"{folder}/csv", header=True)
spark.read.csv(f"{folder}/csv", header=True, inferSchema=True).createTempView("words")
spark.sql("""
    SELECT word, rank() OVER (PARTITION BY word ORDER BY sum(a.n)) AS place
    FROM words a JOIN words b USING (word) GROUP BY word ORDER BY word
""").write.parquet(f"{folder}/parquet")
spark.read.parquet(f"{folder}/parquet").show()

# Hadoop's clients.
hadoop, settings = spark._jvm.org.apache.hadoop, spark._jsc.hadoopConfiguration()
hadoop.fs.FileSystem.get(settings).listStatus(hadoop.fs.Path("/"))
yarn = hadoop.yarn.client.api.YarnClient.createYarnClient()
yarn.init(settings)
yarn.start()
yarn.getApplications()

package io.hadooplab.cluster.config;

/** The files that hold Hadoop's properties, each with the prefix of the variables that set them. */
enum SiteFile {
    CORE("core-site.xml"),
    HDFS("hdfs-site.xml"),
    YARN("yarn-site.xml"),
    MAPRED("mapred-site.xml"),
    CAPACITY("capacity-scheduler.xml");

    final String fileName;

    SiteFile(String fileName) {
        this.fileName = fileName;
    }

    String variablePrefix() {
        return name() + "_CONF_";
    }
}

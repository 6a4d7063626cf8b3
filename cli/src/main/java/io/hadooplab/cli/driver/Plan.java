package io.hadooplab.cli.driver;

import java.io.Serializable;
import java.net.URI;
import java.util.List;
import java.util.Map;

/**
 * What the driver's JVM is to do.
 *
 * @param classPath the job's jar, then its libraries
 * @param settings what every Configuration in that JVM starts with, on top of the site files
 * @param workspace the run's private folder, in HDFS or on the local disk; it holds the input and the output
 * @param inputName the input as the user knows it
 */
public record Plan(
        List<URI> classPath,
        String mainClass,
        List<String> arguments,
        Map<String, String> settings,
        URI workspace,
        URI input,
        String inputName,
        boolean verbose)
        implements Serializable {}

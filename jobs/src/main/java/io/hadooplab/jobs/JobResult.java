package io.hadooplab.jobs;

import java.util.List;
import java.util.Map;
import org.apache.hadoop.mapreduce.Job;

/**
 * What a successful run did.
 *
 * @param jobs the finished Hadoop jobs, in order: two for flow-sort, one for the others
 * @param summary lines for the user, safe to print
 * @param rejected how many malformed rows were skipped, by reason
 */
public record JobResult(List<Job> jobs, List<String> summary, Map<String, Long> rejected) {}

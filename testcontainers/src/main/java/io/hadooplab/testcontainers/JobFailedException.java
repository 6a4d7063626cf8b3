package io.hadooplab.testcontainers;

import java.io.IOException;
import org.apache.hadoop.mapreduce.JobStatus;

/** A job did not succeed. On YARN, the message holds the failed task's exception and the end of its logs. */
public final class JobFailedException extends IOException {
    private static final long serialVersionUID = 1;

    JobFailedException(JobStatus status) {
        super(status.getJobID() + " ended as " + status.getState() + ". " + status.getFailureInfo());
    }
}

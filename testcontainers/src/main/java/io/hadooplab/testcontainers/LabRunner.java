package io.hadooplab.testcontainers;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.YARNRunner;
import org.apache.hadoop.mapreduce.JobID;
import org.apache.hadoop.mapreduce.JobStatus;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.yarn.conf.YarnConfiguration;

/** Hadoop's YARN client, which also checks a job before it is sent and says why one failed. */
final class LabRunner extends YARNRunner {
    static final String CONTAINER_ID = "hadoop-lab.container.id";
    static final String JAVA_VERSION = "hadoop-lab.container.java";
    static final String PRINT_FAILURE = "hadoop-lab.print-failure";

    private final Configuration job;
    private final Map<JobID, String> reports = new HashMap<>();

    LabRunner(Configuration job) {
        super(job);
        this.job = job;
    }

    /** The first call of a submission, made before anything is uploaded. */
    @Override
    public JobID getNewJobID() throws IOException, InterruptedException {
        BytecodeCheck.check(job, Runtime.Version.parse(job.get(JAVA_VERSION)).feature());
        if (job.getBoolean(MRJobConfig.MAPREDUCE_JOB_USER_CLASSPATH_FIRST, false)) {
            // The default names Hadoop's jars ahead of the test's. The NodeManager adds them at the end anyway.
            job.set(YarnConfiguration.YARN_APPLICATION_CLASSPATH, "$HADOOP_CONF_DIR");
        }
        return super.getNewJobID();
    }

    @Override
    public JobStatus getJobStatus(JobID id) throws IOException, InterruptedException {
        JobStatus status = super.getJobStatus(id);
        // Only the older class has a public setter, and it is the one that YARNRunner returns.
        if (status instanceof org.apache.hadoop.mapred.JobStatus failed
                && status.getState() == JobStatus.State.FAILED) {
            failed.setFailureInfo(report(status));
        }
        return status;
    }

    private synchronized String report(JobStatus status) throws IOException, InterruptedException {
        String report = reports.get(status.getJobID());
        if (report == null) {
            report = FailureReport.of(status, this, new ContainerFiles(job.get(CONTAINER_ID)));
            reports.put(status.getJobID(), report);
            // waitForCompletion only returns false, and most test projects have no logger set up.
            if (job.getBoolean(PRINT_FAILURE, true)) {
                System.err.println(status.getJobID() + " failed. " + report);
            }
        }
        return report;
    }
}

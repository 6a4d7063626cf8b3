package io.hadooplab.testcontainers;

import com.github.dockerjava.api.exception.NotFoundException;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.mapreduce.JobID;
import org.apache.hadoop.mapreduce.JobStatus;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.TaskCompletionEvent;
import org.apache.hadoop.mapreduce.protocol.ClientProtocol;
import org.jspecify.annotations.Nullable;

/** Why a job failed: the exception and logs of the task that failed, or else of the application master. */
final class FailureReport {
    private static final String LOGS = "/scratch/nodemanager1/logs/";
    private static final String MASTER = "_000001";
    private static final int LOG_BYTES = 8 * 1024;
    private static final int MAX_EVENTS = 10_000;

    private FailureReport() {}

    static String of(JobStatus status, ClientProtocol cluster, ContainerFiles container)
            throws IOException, InterruptedException {
        JobID job = status.getJobID();
        TaskAttemptID attempt = lastFailedAttempt(job, cluster);
        if (attempt == null) {
            return status.getFailureInfo().strip() + logs(container, job, MASTER);
        }
        return "In " + attempt + ": "
                + String.join("\n", cluster.getTaskDiagnostics(attempt)).strip()
                + logs(container, job, yarnContainer(attempt, cluster));
    }

    private static @Nullable TaskAttemptID lastFailedAttempt(JobID job, ClientProtocol cluster)
            throws IOException, InterruptedException {
        TaskAttemptID last = null;
        for (TaskCompletionEvent event : cluster.getTaskCompletionEvents(job, 0, MAX_EVENTS)) {
            if (List.of(TaskCompletionEvent.Status.FAILED, TaskCompletionEvent.Status.TIPFAILED)
                    .contains(event.getStatus())) {
                last = event.getTaskAttemptId();
            }
        }
        return last;
    }

    private static String yarnContainer(TaskAttemptID attempt, ClientProtocol cluster) throws InterruptedException {
        try {
            return cluster.getLogFileParams(attempt.getJobID(), attempt).getContainerId();
        } catch (IOException neverLaunched) {
            return MASTER;
        }
    }

    /** Returns the end of each log of the YARN containers whose names end in {@code yarnContainer}. */
    private static String logs(ContainerFiles container, JobID job, String yarnContainer) throws IOException {
        Map<String, String> files;
        try {
            files = container.read(LOGS + job.toString().replace("job_", "application_"), LOG_BYTES);
        } catch (NotFoundException gone) {
            return "\n\nIt left no logs.";
        }
        StringBuilder text = new StringBuilder();
        files.forEach((path, log) -> {
            // The prelaunch output is the same for every task.
            if (path.contains(yarnContainer + "/") && !log.isBlank() && !path.endsWith("prelaunch.out")) {
                text.append("\n\n--- " + path + " ---\n" + log.stripTrailing());
            }
        });
        return text.toString();
    }
}

package io.hadooplab.cluster.config;

/** A problem that the user can mend. Its message gives the cause and the remedy, and is shown without a trace. */
public final class LabException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public LabException(String message) {
        super(message);
    }
}

package io.hadooplab.testcontainers;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.YarnClientProtocolProvider;
import org.apache.hadoop.mapreduce.MRConfig;
import org.apache.hadoop.mapreduce.protocol.ClientProtocol;
import org.jspecify.annotations.Nullable;

/**
 * Hadoop finds this as a service, and asks it for the client of each job made from {@link
 * HadoopContainer#getConfiguration}. Tests have no need to call it.
 */
public final class LabClientProvider extends YarnClientProtocolProvider {
    /** Under the name yarn, the order of the class path would decide between this provider and Hadoop's. */
    static final String FRAMEWORK = "yarn-in-container";

    @Override
    public @Nullable ClientProtocol create(Configuration configuration) {
        return FRAMEWORK.equals(configuration.get(MRConfig.FRAMEWORK_NAME)) ? new LabRunner(configuration) : null;
    }
}

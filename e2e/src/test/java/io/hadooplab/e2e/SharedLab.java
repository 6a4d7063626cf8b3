package io.hadooplab.e2e;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.support.TypeBasedParameterResolver;

/** Gives tests one running default lab, and takes it down after the last of them. */
final class SharedLab extends TypeBasedParameterResolver<Checkout> implements BeforeAllCallback {
    /** The covid sample's first row, which every way of running must give. */
    static final String FIRST_COVID_ROW = "Alabama\tJefferson\t3205\t84\n";

    static final String EXAMPLES = "hadoop jar $HADOOP_HOME/share/hadoop/mapreduce/hadoop-mapreduce-examples-*.jar ";

    @Override
    public void beforeAll(ExtensionContext context) {
        Checkout.requireDocker();
    }

    @Override
    public Checkout resolveParameter(ParameterContext parameter, ExtensionContext context) {
        return context.getRoot()
                .getStore(ExtensionContext.Namespace.GLOBAL)
                .getOrComputeIfAbsent(SharedLab.class, key -> start(), Checkout.class);
    }

    private static Checkout start() {
        try {
            Checkout lab = Checkout.withDockerOnly(1100);
            lab.make("up").succeeds();
            return lab;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}

package io.hadooplab.cluster.client;

/** {@code hadoop jar}, with the {@link Preloader} beside it. It has the name of Hadoop's class, which {@code jps} shows. */
public final class RunJar {
    private RunJar() {}

    public static void main(String[] arguments) throws Throwable {
        Thread preloader = new Thread(new Preloader(), "preloader");
        preloader.setDaemon(true);
        preloader.start();
        org.apache.hadoop.util.RunJar.main(arguments);
    }
}

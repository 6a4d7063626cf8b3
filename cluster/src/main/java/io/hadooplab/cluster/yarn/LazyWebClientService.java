package io.hadooplab.cluster.yarn;

import io.hadooplab.cluster.config.Lab;
import io.hadooplab.cluster.net.LazyRelay;
import io.hadooplab.cluster.web.OriginFilterInitializer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.http.HttpConfig;
import org.apache.hadoop.http.HttpServer2;
import org.apache.hadoop.mapreduce.v2.app.AppContext;
import org.apache.hadoop.mapreduce.v2.app.client.MRClientService;
import org.apache.hadoop.mapreduce.v2.app.webapp.AMWebApp;
import org.apache.hadoop.yarn.webapp.WebApps;
import org.apache.log4j.Level;
import org.apache.log4j.Logger;
import org.glassfish.jersey.server.ResourceConfig;

/**
 * Starts a running job's web pages when someone first opens them. Starting them is the slowest step of a small job,
 * which is usually over before anyone could look.
 */
final class LazyWebClientService extends MRClientService {
    private final AppContext application;
    private int webPort;

    LazyWebClientService(AppContext application) {
        super(application);
        this.application = application;
    }

    @Override
    protected void serviceStart() throws Exception {
        webPort = LazyRelay.open(this::startWebPages);
        Logger log = Logger.getLogger(MRClientService.class);
        log.setLevel(Level.OFF);
        super.serviceStart();
        log.setLevel(null);
    }

    /** MRClientService asks for this just before it starts the pages, and goes on without them if it fails. */
    @Override
    protected ResourceConfig configure() {
        throw new UnsupportedOperationException("The web pages start on their first request");
    }

    @Override
    public int getHttpPort() {
        return webPort;
    }

    private int startWebPages() {
        Configuration configuration = new Configuration(getConfig());
        String filters = HttpServer2.FILTER_INITIALIZER_PROPERTY;
        configuration.set(filters, OriginFilterInitializer.class.getName() + "," + configuration.get(filters));
        return WebApps.$for("mapreduce", AppContext.class, application, "rm-ws")
                .withHttpPolicy(configuration, HttpConfig.Policy.HTTP_ONLY)
                .at(Lab.LOOPBACK, 0, true)
                .withResourceConfig(super.configure())
                .start(new AMWebApp(application))
                .port();
    }
}

package io.hadooplab.cluster.daemon;

import com.google.inject.servlet.GuiceFilter;
import javax.servlet.Filter;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.apache.hadoop.service.Service;
import org.apache.hadoop.yarn.webapp.WebApp;

/**
 * YARN's web pages are routed through one static field of Guice, which each daemon overwrites as it starts. In a JVM
 * with several daemons, only the last one's pages would work.
 */
final class GuicePipelines {
    private GuicePipelines() {}

    /** Ties the pages of a service that has just started to the routes that are now in that field. */
    static void pin(Service owner) throws IllegalAccessException {
        WebApp pages = (WebApp) FieldUtils.readField(owner, "webApp", true);
        Filter filter = pages.httpServer()
                .getWebAppContext()
                .getServletHandler()
                .getFilter("guice")
                .getFilter();
        FieldUtils.writeField(
                filter, "injectedPipeline", FieldUtils.readStaticField(GuiceFilter.class, "pipeline", true), true);
    }
}

package io.hadooplab.cluster.yarn;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.yarn.api.records.ApplicationAttemptId;
import org.apache.hadoop.yarn.api.records.ContainerId;
import org.apache.hadoop.yarn.api.records.ResourceRequest;
import org.apache.hadoop.yarn.api.records.SchedulingRequest;
import org.apache.hadoop.yarn.server.resourcemanager.rmnode.RMNode;
import org.apache.hadoop.yarn.server.resourcemanager.scheduler.Allocation;
import org.apache.hadoop.yarn.server.resourcemanager.scheduler.ContainerUpdates;
import org.apache.hadoop.yarn.server.resourcemanager.scheduler.capacity.CapacityScheduler;
import org.apache.hadoop.yarn.server.resourcemanager.scheduler.event.NodeUpdateSchedulerEvent;

/**
 * The CapacityScheduler, offered the nodes as soon as an application asks for containers. On its own it waits for their
 * heartbeats, and heartbeats fast enough for a small job would keep an idle laptop busy.
 */
public final class EagerScheduler extends CapacityScheduler {
    /** An offer places one container, and a node has room for no more than this many. */
    private static final int MAX_OFFERS = 8;

    @Override
    public Allocation allocate(
            ApplicationAttemptId attempt,
            List<ResourceRequest> asks,
            List<SchedulingRequest> schedulingRequests,
            List<ContainerId> releases,
            List<String> blacklistAdditions,
            List<String> blacklistRemovals,
            ContainerUpdates updates) {
        Allocation allocation = super.allocate(
                attempt, asks, schedulingRequests, releases, blacklistAdditions, blacklistRemovals, updates);
        int wanted = asks.stream().mapToInt(ResourceRequest::getNumContainers).sum();
        for (int offer = 0; offer < Math.min(wanted, MAX_OFFERS); offer++) {
            offerNodes();
        }
        return allocation;
    }

    private void offerNodes() {
        List<RMNode> nodes = new ArrayList<>(rmContext.getRMNodes().values());
        Collections.shuffle(nodes);
        for (RMNode node : nodes) {
            if (getSchedulerNode(node.getNodeID()) != null) {
                rmContext.getDispatcher().getEventHandler().handle(new NodeUpdateSchedulerEvent(node));
            }
        }
    }
}

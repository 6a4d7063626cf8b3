package io.hadooplab.cluster.daemon;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.List;
import java.util.Set;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.apache.commons.lang3.reflect.MethodUtils;
import org.apache.hadoop.hdfs.protocol.Block;
import org.apache.hadoop.hdfs.server.blockmanagement.BlockInfo;
import org.apache.hadoop.hdfs.server.blockmanagement.BlockManager;
import org.apache.hadoop.hdfs.server.blockmanagement.NumberReplicas;
import org.apache.hadoop.hdfs.server.namenode.FSNamesystem;
import org.apache.hadoop.hdfs.util.RwLockMode;
import org.slf4j.LoggerFactory;

/**
 * HDFS deletes a corrupt copy of a block only after it has made a new one on a spare DataNode. In the lab every DataNode
 * has a copy, so the block would never heal. This deletes the corrupt copy first, provided that a good one is left.
 */
final class CorruptReplicaSweeper {
    private static final int PERIOD_SECONDS = 3;

    private CorruptReplicaSweeper() {}

    static void start(FSNamesystem hdfs) {
        Future<?> unused = Executors.newSingleThreadScheduledExecutor()
                .scheduleWithFixedDelay(() -> sweep(hdfs), PERIOD_SECONDS, PERIOD_SECONDS, SECONDS);
    }

    private static void sweep(FSNamesystem hdfs) {
        if (hdfs.getCorruptReplicaBlocks() == 0 || hdfs.isInSafeMode()) {
            return;
        }
        BlockManager blocks = hdfs.getBlockManager();
        hdfs.writeLock(RwLockMode.GLOBAL);
        try {
            Object corrupt = FieldUtils.readField(blocks, "corruptReplicas", true);
            for (Object each : List.copyOf((Set<?>) MethodUtils.invokeMethod(corrupt, true, "getCorruptBlocksSet"))) {
                BlockInfo block = blocks.getStoredBlock((Block) each);
                if (block == null || block.isStriped() || !block.isComplete()) {
                    continue;
                }
                NumberReplicas copies = blocks.countNodes(block);
                boolean noSpare = copies.liveReplicas() + copies.corruptReplicas() >= hdfs.getNumLiveDataNodes();
                if (noSpare && copies.liveReplicas() > 0) {
                    MethodUtils.invokeMethod(blocks, true, "invalidateCorruptReplicas", block, each, copies);
                }
            }
        } catch (ReflectiveOperationException failure) {
            LoggerFactory.getLogger(CorruptReplicaSweeper.class).warn("Corrupt copies were left in place", failure);
        } finally {
            hdfs.writeUnlock(RwLockMode.GLOBAL, "sweepCorruptReplicas");
        }
    }
}

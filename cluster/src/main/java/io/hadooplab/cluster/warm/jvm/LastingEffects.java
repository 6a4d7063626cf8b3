package io.hadooplab.cluster.warm.jvm;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import javassist.bytecode.BadBytecode;
import javassist.bytecode.ClassFile;
import javassist.bytecode.CodeIterator;
import javassist.bytecode.ConstPool;
import javassist.bytecode.MethodInfo;
import javassist.bytecode.Opcode;

/**
 * Reads a job's class for anything that could outlast its task in a class that the next task shares. A false alarm
 * costs only a new JVM, so whatever is not known to be harmless counts.
 */
final class LastingEffects {
    /** Libraries whose shared state is out of reach, or is reset after each container. */
    private static final Pattern KNOWN_LIBRARY = Pattern.compile("""
            java\\.(lang|io|nio|math|text|time|util(?!\\.logging|\\.prefs))\\..*
            | java\\.net\\.(URI|URL|Inet).* | java\\.security\\.(MessageDigest|SecureRandom|Privileged.*)
            | java\\.sql\\.(Date|Time|Timestamp)
            | org\\.apache\\.(hadoop|log4j|commons\\.(cli|codec|compress|csv|io|lang3?|logging|math3|text))\\..*
            | org\\.slf4j\\..* | com\\.google\\.common\\.(base|collect|primitives)\\..* | io\\.hadooplab\\..*
            """, Pattern.COMMENTS);

    /** Members of those libraries that reach further. */
    private static final Pattern FAR_REACHING = Pattern.compile("""
            .*\\.(setAccessible|trySetAccessible|privateLookupIn|defineClass|deleteOnExit|lock|tryLock)
            | java\\.lang\\.Runtime\\.(addShutdownHook|load.*) | java\\.lang\\.reflect\\.(Method\\.invoke|Field\\.set.*)
            | java\\.lang\\.ThreadGroup\\..* | java\\.net\\.URLConnection\\.setDefault.*
            | java\\.nio\\.channels\\..*(Socket|Datagram).* | org\\.apache\\.commons\\.lang3?\\.reflect\\..*
            | org\\.apache\\.hadoop\\.util\\.ShutdownHookManager\\..*
            """, Pattern.COMMENTS);

    /** A static method with such a name changes something global... */
    private static final Pattern SETTER =
            Pattern.compile("(set|add|register|define|load|install|init|reset|reload|clear|remove|enable|disable).*");

    /** ...unless it changes the job that it is given, or is one of these. */
    private static final Pattern OF_A_JOB =
            Pattern.compile("\\(.*L[\\w/]+/(Configuration|JobConf|Job|JobContext);.*\\).*");

    private static final Pattern HARMLESS_SETTER = Pattern.compile("""
            java\\.lang\\.(Math\\..*|System\\.(set|clear)Property) | java\\.nio\\.file\\.Files\\..*
            | java\\.util\\.(Arrays|Collections|Locale|TimeZone)\\..* | org\\.apache\\.commons\\.lang3?\\..*
            | org\\.apache\\.hadoop\\.io\\.WritableComparator\\.define
            """, Pattern.COMMENTS);

    private LastingEffects() {}

    /**
     * Returns the first such member that the class uses.
     *
     * @param shared tells the classes of Hadoop and the JDK from the job's own
     */
    static Optional<String> find(InputStream code, boolean initialized, Predicate<String> shared) throws IOException {
        ClassFile type = new ClassFile(new DataInputStream(new BufferedInputStream(code)));
        // The verifier loads classes that never run. One whose initializer failed has run in part.
        if (!initialized && type.getStaticInitializer() == null) {
            return Optional.empty();
        }
        try {
            for (MethodInfo method : type.getMethods()) {
                // A driver often shares its class with the mapper, and its main method runs on the client.
                boolean isMain = method.getName().equals("main")
                        && method.getDescriptor().equals("([Ljava/lang/String;)V");
                if (method.getCodeAttribute() == null || isMain) {
                    continue;
                }
                for (CodeIterator steps = method.getCodeAttribute().iterator(); steps.hasNext(); ) {
                    int at = steps.next();
                    int opcode = steps.byteAt(at);
                    if (opcode >= Opcode.GETSTATIC && opcode <= Opcode.INVOKEINTERFACE) {
                        Use use = Use.of(opcode, type.getConstPool(), steps.u16bitAt(at + 1));
                        if (use.mayLast() && shared.test(use.owner())) {
                            return Optional.of(use.toString());
                        }
                    }
                }
            }
        } catch (BadBytecode unreadable) {
            throw new IOException(unreadable);
        }
        return Optional.empty();
    }

    private record Use(int opcode, String owner, String name, String descriptor) {
        static Use of(int opcode, ConstPool pool, int member) {
            int nameAndType = pool.getMemberNameAndType(member);
            return new Use(
                    opcode,
                    pool.getClassInfo(pool.getMemberClass(member)),
                    pool.getUtf8Info(pool.getNameAndTypeName(nameAndType)),
                    pool.getUtf8Info(pool.getNameAndTypeDescriptor(nameAndType)));
        }

        boolean mayLast() {
            if (opcode == Opcode.PUTSTATIC || !KNOWN_LIBRARY.matcher(owner).matches()) {
                return true;
            }
            if (opcode == Opcode.INVOKESTATIC && SETTER.matcher(name).matches()) {
                return !OF_A_JOB.matcher(descriptor).matches()
                        && !HARMLESS_SETTER.matcher(toString()).matches();
            }
            return FAR_REACHING.matcher(toString()).matches();
        }

        @Override
        public String toString() {
            return owner + "." + name;
        }
    }
}

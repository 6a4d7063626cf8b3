import java.util.Scanner;
import java.util.TreeMap;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IOUtils;
import org.apache.hadoop.mapred.JobConf;

/** A driver that copies its input, and prints what it can see of its JVM. */
public class Sights {
    public static void main(String[] paths) throws Exception {
        String client = ProcessHandle.current().parent().orElseThrow().info().commandLine().orElseThrow();
        System.out.println("standby " + client.contains(" standby "));
        new TreeMap<>(System.getProperties()).forEach((name, value) -> see("property", name, value));
        new TreeMap<>(System.getenv()).forEach((name, value) -> see("variable", name, value));
        JobConf settings = new JobConf();
        new TreeMap<>(settings.getPropsWithPrefix("")).forEach((name, value) -> see("setting", name, value));
        see("console", "", System.console() != null);
        System.out.println("Type:");
        Scanner keyboard = new Scanner(System.in);
        see("typed", "", keyboard.hasNextLine() ? keyboard.nextLine() : "nothing");

        FileSystem files = FileSystem.get(settings);
        IOUtils.copyBytes(files.open(new Path(paths[0])), files.create(new Path(paths[1], "part-0")), settings);
    }

    /** Folders and ports are numbered anew for each run. */
    private static void see(String kind, Object name, Object value) {
        String shown = value.toString().replaceAll("(hadoop-lab-|localhost:)\\d+", "$1").strip();
        System.out.println("sees " + kind + " " + name + "=" + shown);
    }
}

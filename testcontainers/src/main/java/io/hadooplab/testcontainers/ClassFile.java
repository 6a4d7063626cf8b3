package io.hadooplab.testcontainers;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * The head of a class file (JVMS 4.1 and 4.4). Bytecode libraries refuse versions newer than themselves, which are the
 * very ones of interest.
 *
 * @param java the Java release that the class needs
 * @param references the classes that it names, such as {@code java/util/List}
 */
record ClassFile(int java, List<String> references) {
    private static final int MAJOR_VERSION_OF_JAVA_0 = 44;

    static ClassFile parse(byte[] bytes) throws IOException {
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes));
        in.skipNBytes(6); // the magic number and the minor version
        int java = in.readUnsignedShort() - MAJOR_VERSION_OF_JAVA_0;
        String[] texts = new String[in.readUnsignedShort()];
        List<Integer> classNames = new ArrayList<>();
        for (int index = 1; index < texts.length; index++) {
            switch (in.readUnsignedByte()) {
                case 1 -> texts[index] = in.readUTF();
                case 7 -> classNames.add(in.readUnsignedShort());
                case 8, 16, 19, 20 -> in.skipNBytes(2);
                case 15 -> in.skipNBytes(3);
                case 5, 6 -> {
                    // A long or a double takes two places.
                    in.skipNBytes(8);
                    index++;
                }
                default -> in.skipNBytes(4);
            }
        }
        return new ClassFile(
                java, classNames.stream().map(index -> texts[index]).toList());
    }
}

package io.hadooplab.cli.report;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A JSON object. It uses Jackson's generator alone, because loading an ObjectMapper takes longer than a report may. */
final class Json {
    private final Map<String, Object> fields = new LinkedHashMap<>();

    /** The value is a string, an integer, a boolean, a Json, or a list of these. */
    Json with(String name, Object value) {
        fields.put(name, value);
        return this;
    }

    /** The text for a script element, which no string in it can close. */
    String forScript() throws IOException {
        StringWriter text = new StringWriter();
        try (JsonGenerator generator = new JsonFactory().createGenerator(text)) {
            write(generator, this);
        }
        return text.toString().replace("<", "\\u003c");
    }

    private static void write(JsonGenerator generator, Object value) throws IOException {
        if (value instanceof Json object) {
            generator.writeStartObject();
            for (Map.Entry<String, Object> field : object.fields.entrySet()) {
                generator.writeFieldName(field.getKey());
                write(generator, field.getValue());
            }
            generator.writeEndObject();
        } else if (value instanceof List<?> list) {
            generator.writeStartArray();
            for (Object item : list) {
                write(generator, item);
            }
            generator.writeEndArray();
        } else {
            generator.writeObject(value);
        }
    }
}

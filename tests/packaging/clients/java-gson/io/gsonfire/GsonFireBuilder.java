package io.gsonfire;

import com.google.gson.GsonBuilder;

/**
 * Stands in for gson-fire, which Debian lacks. The generated code registers a selector for each
 * union, and after it an adapter of its own, which Gson prefers.
 */
public class GsonFireBuilder {
    public <T> GsonFireBuilder registerTypeSelector(Class<T> union, TypeSelector<T> selector) {
        return this;
    }

    public GsonBuilder createGsonBuilder() {
        return new GsonBuilder();
    }
}

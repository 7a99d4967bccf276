package io.gsonfire;

import com.google.gson.JsonElement;

/** See GsonFireBuilder. */
public interface TypeSelector<T> {
    Class<? extends T> getClassForElement(JsonElement element);
}

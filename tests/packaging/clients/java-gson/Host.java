import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonStreamParser;
import java.io.InputStreamReader;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.List;
import org.openapitools.client.JSON;
import org.openapitools.client.model.*;

/**
 * A host on the models of Java's default client. Its calls need OkHttp 4, which Debian lacks, so
 * the JDK carries the text. test_go_and_java.py says what it must print.
 */
public class Host {
    static final HttpClient http = HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    static final Gson json = JSON.getGson();
    static String url;

    static Object call(String path, Object body, Class<?> model) throws Exception {
        var request = HttpRequest.newBuilder(URI.create(url + path));
        if (body != null) request.POST(HttpRequest.BodyPublishers.ofString(json.toJson(body)));
        var answer = http.send(request.build(), HttpResponse.BodyHandlers.ofString());
        if (answer.statusCode() != 200) return Problem.fromJson(answer.body());
        return json.fromJson(answer.body(), model);
    }

    static List<Resolution> play(Setup setup) throws Exception {
        Resolution turn = (Resolution) call("/new", setup, Resolution.class);
        List<Resolution> turns = new ArrayList<>(List.of(turn));
        while (turn.getResult() == null) {
            JsonElement view = json.toJsonTree(turn.getViews().get(turn.getAwaiting().get(0)));
            JsonElement move = view.getAsJsonObject().getAsJsonArray("legal_actions").get(0);
            ResolveRequest request = new ResolveRequest()
                    .state(StateInput.fromJson(turn.getState().toJson()))
                    .addActionsItem(ActionInput.fromJson(move.toString()))
                    .views(true);
            turn = (Resolution) call("/resolve", request, Resolution.class);
            turns.add(turn);
        }
        return turns;
    }

    static Object perform(String task, String input) throws Exception {
        return switch (task) {
            case "play" -> play(Setup.fromJson(input));
            case "kinds_of_event" -> Resolution.fromJson(input).getEvents().stream()
                    .map(event -> event.getActualInstance().getClass().getSimpleName())
                    .toList();
            case "list_games" -> call("/games", null, Games.class);
            case "resolve" -> call("/resolve", ResolveRequest.fromJson(input), Resolution.class);
            case "ask_bot" -> call("/bots/random", BotRequest.fromJson(input), BotAnswer.class);
            default -> throw new IllegalArgumentException(task);
        };
    }

    public static void main(String[] arguments) throws Exception {
        url = arguments[0];
        for (var lines = new JsonStreamParser(new InputStreamReader(System.in)); lines.hasNext(); ) {
            JsonObject line = lines.next().getAsJsonObject();
            Object answer = perform(line.get("task").getAsString(), line.get("input").toString());
            System.out.println(json.toJson(answer));
        }
    }
}

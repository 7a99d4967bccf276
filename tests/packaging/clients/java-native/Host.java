import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.ArrayList;
import java.util.List;
import org.openapitools.client.ApiClient;
import org.openapitools.client.ApiException;
import org.openapitools.client.api.BotsApi;
import org.openapitools.client.api.GamesApi;
import org.openapitools.client.model.*;

/** A host on the generated Java client. test_go_and_java.py says what it must print. */
public class Host {
    static final ApiClient client = new ApiClient();
    // Or the seed "7" is a string and an integer at once, which a union does not allow.
    static final ObjectMapper json =
            client.getObjectMapper().disable(MapperFeature.ALLOW_COERCION_OF_SCALARS);

    static List<Resolution> play(GamesApi games, Setup setup) throws Exception {
        Resolution turn = games.newGame(setup);
        List<Resolution> turns = new ArrayList<>(List.of(turn));
        while (turn.getResult() == null) {
            JsonNode view = json.valueToTree(turn.getViews().get(turn.getAwaiting().get(0)));
            ActionInput move = json.convertValue(view.at("/legal_actions/0"), ActionInput.class);
            StateInput state = json.convertValue(turn.getState(), StateInput.class);
            turn = games.resolve(new ResolveRequest().state(state).addActionsItem(move).views(true));
            turns.add(turn);
        }
        return turns;
    }

    static Object perform(String task, JsonNode input) throws Exception {
        GamesApi games = new GamesApi(client);
        try {
            return switch (task) {
                case "play" -> play(games, json.treeToValue(input, Setup.class));
                case "kinds_of_event" -> json.treeToValue(input, Resolution.class).getEvents().stream()
                        .map(event -> event.getActualInstance().getClass().getSimpleName())
                        .toList();
                case "list_games" -> games.listGames();
                case "resolve" -> games.resolve(json.treeToValue(input, ResolveRequest.class));
                case "ask_bot" -> new BotsApi(client)
                        .askBot("random", json.treeToValue(input, BotRequest.class));
                default -> throw new IllegalArgumentException(task);
            };
        } catch (ApiException refusal) {
            if (refusal.getResponseBody() == null) throw refusal;
            return json.readValue(refusal.getResponseBody(), Problem.class);
        }
    }

    public static void main(String[] arguments) throws Exception {
        client.setObjectMapper(json).updateBaseUri(arguments[0]);
        var lines = json.readerFor(JsonNode.class).<JsonNode>readValues(System.in);
        while (lines.hasNext()) {
            JsonNode line = lines.next();
            Object answer = perform(line.get("task").asText(), line.get("input"));
            System.out.println(json.writeValueAsString(answer));
        }
    }
}

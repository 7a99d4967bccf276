// A host on the generated Go client. tests/packaging/test_go_and_java.py says what it must print.
package main

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"reflect"

	api "hornref"
)

var ctx = context.Background()

func check(err error) {
	if err != nil {
		panic(err)
	}
}

// convert makes one model of another, such as a StateInput of a State, by way of JSON.
func convert[T any](from any) (to T) {
	text, err := json.Marshal(from)
	check(err)
	check(json.Unmarshal(text, &to))
	return to
}

func kind(union interface{ GetActualInstance() interface{} }) string {
	return reflect.TypeOf(union.GetActualInstance()).Elem().Name()
}

func play(games *api.GamesAPIService, setup api.Setup) (turns []*api.Resolution) {
	turn, _, err := games.NewGame(ctx).Setup(setup).Execute()
	check(err)
	for turns = append(turns, turn); turn.Result.Get() == nil; turns = append(turns, turn) {
		view := convert[struct {
			Moves []api.ActionInput `json:"legal_actions"`
		}](turn.GetViews()[turn.Awaiting[0]])
		request := api.NewResolveRequest(convert[api.StateInput](turn.State))
		request.SetActions(view.Moves[:1])
		request.SetViews(true)
		turn, _, err = games.Resolve(ctx).ResolveRequest(*request).Execute()
		check(err)
	}
	return turns
}

func do(client *api.APIClient, task string, input json.RawMessage) any {
	var answer any
	var err error
	switch task {
	case "play":
		return play(client.GamesAPI, convert[api.Setup](input))
	case "kinds_of_event":
		var kinds []string
		for _, event := range convert[api.Resolution](input).Events {
			kinds = append(kinds, kind(&event))
		}
		return kinds
	case "list_games":
		answer, _, err = client.GamesAPI.ListGames(ctx).Execute()
	case "resolve":
		request := convert[api.ResolveRequest](input)
		answer, _, err = client.GamesAPI.Resolve(ctx).ResolveRequest(request).Execute()
	case "ask_bot":
		request := convert[api.BotRequest](input)
		answer, _, err = client.BotsAPI.AskBot(ctx, "random").BotRequest(request).Execute()
	}
	if refusal, ok := err.(*api.GenericOpenAPIError); ok && refusal.Model() != nil {
		return refusal.Model().(api.Problem)
	}
	check(err)
	return answer
}

func main() {
	config := api.NewConfiguration()
	config.Servers = api.ServerConfigurations{{URL: os.Args[1]}}
	client := api.NewAPIClient(config)
	for lines := json.NewDecoder(bufio.NewReader(os.Stdin)); lines.More(); {
		var line struct {
			Task  string
			Input json.RawMessage
		}
		check(lines.Decode(&line))
		text, err := json.Marshal(do(client, line.Task, line.Input))
		check(err)
		fmt.Println(string(text))
	}
}

package web

import (
	"encoding/json"
	"io"

	"signloop/web/internal/flags"
)

type object = map[string]any

// writeOpenAPI describes the API from the types that read its requests, so that the two cannot differ.
func writeOpenAPI(w io.Writer) error {
	paths := object{
		"/v1/signs":     getOperation("signs", "The lexicon: each sign's gloss, words, classes and entry as written.", jsonType),
		"/v1/avatar":    getOperation("avatar", "The avatar at rest, on which an export with animationOnly plays.", glbType),
		"/healthz":      getOperation("health", "200 when the service is ready.", jsonType),
		"/openapi.json": getOperation("openapi", "This description.", jsonType),
		"/signloop.js":  getOperation("player", `The player: <sign-loop text="Thank you"></sign-loop>.`, "text/javascript"),
		"/":             getOperation("studio", "The studio.", "text/html"),
	}
	for _, c := range commands {
		paths["/v1/"+c.name] = postOperation(c)
	}
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(object{
		"openapi": "3.1.0",
		"info": object{
			"title": "signloop", "version": "1",
			"description": "A 3D avatar signs English in American Sign Language. Each POST answers what the command of that name prints or writes.",
		},
		"paths": paths,
		"components": object{"schemas": object{"Error": object{
			"type": "object", "required": []string{"error"}, "properties": object{"error": object{"type": "string"}},
		}}},
	})
}

func getOperation(name, summary, contentType string) object {
	return object{"get": object{"operationId": name, "summary": summary, "responses": object{"200": success(summary, contentType)}}}
}

func postOperation(c command) object {
	schema := flags.Schema(c.newTask())
	schema["properties"].(object)["script"].(object)["type"] = []string{"string", "object"}
	done := success(c.summary, c.answers...)
	done["headers"] = header(warningHeader, "One for each warning, in quotes.", "string")
	busy := refusal("The queue is full.")
	busy["headers"] = header("Retry-After", "Seconds to wait.", "integer")
	return object{"post": object{
		"operationId": c.name, "summary": c.summary,
		"requestBody": object{"required": true, "content": object{jsonType: object{"schema": schema, "example": object{"text": "Thank you"}}}},
		"responses": object{
			"200": done, "400": refusal("Bad input."), "403": refusal("A foreign Host or Origin."),
			"413": refusal("Past a limit on size, length or time."), "500": refusal("The service lacks something, such as OpenGL or ffmpeg."), "503": busy,
		},
	}}
}

func success(description string, contentTypes ...string) object {
	content := object{}
	for _, contentType := range contentTypes {
		content[contentType] = object{}
	}
	return object{"description": description, "content": content}
}

func refusal(description string) object {
	return object{"description": description, "content": object{jsonType: object{"schema": object{"$ref": "#/components/schemas/Error"}}}}
}

func header(name, description, kind string) object {
	return object{name: object{"description": description, "schema": object{"type": kind}}}
}

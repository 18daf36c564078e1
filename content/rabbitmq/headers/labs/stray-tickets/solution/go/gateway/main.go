package main

import (
	"encoding/json"
	"log"
	"os"

	amqp "github.com/rabbitmq/amqp091-go"
)

type Ticket struct {
	ID      string `json:"id"`
	Subject string `json:"subject"`
}

type Mail struct {
	Ticket
	Fields map[string]any `json:"fields"`
}

func waitForAll(confirms []*amqp.DeferredConfirmation) {
	for _, confirm := range confirms {
		if !confirm.Wait() {
			log.Fatal("The broker did not confirm a message")
		}
	}
}

func main() {
	input, err := os.ReadFile("input.json")
	check(err)
	var mails []Mail
	check(json.Unmarshal(input, &mails))

	connection, err := amqp.Dial(os.Getenv("AMQP_URL"))
	check(err)
	defer connection.Close()
	channel, err := connection.Channel()
	check(err)
	check(channel.Confirm(false))

	var confirms []*amqp.DeferredConfirmation
	for _, mail := range mails {
		body, err := json.Marshal(mail.Ticket)
		check(err)
		headers := amqp.Table{}
		for _, name := range []string{"Language", "Trace-Id"} {
			if value, isThere := mail.Fields[name]; isThere {
				headers[name] = value
			}
		}
		confirm, err := channel.PublishWithDeferredConfirm("", "tickets", false, false, amqp.Publishing{
			DeliveryMode: amqp.Persistent,
			ContentType:  "application/json",
			Headers:      headers,
			Body:         body,
		})
		check(err)
		confirms = append(confirms, confirm)
	}
	waitForAll(confirms)
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

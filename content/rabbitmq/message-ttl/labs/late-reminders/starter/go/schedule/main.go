package main

import (
	"encoding/json"
	"log"
	"os"
	"strconv"

	amqp "github.com/rabbitmq/amqp091-go"
)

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
	var reminders []json.RawMessage
	check(json.Unmarshal(input, &reminders))

	connection, err := amqp.Dial(os.Getenv("AMQP_URL"))
	check(err)
	defer connection.Close()
	channel, err := connection.Channel()
	check(err)
	check(channel.Confirm(false))

	toDue := amqp.Table{"x-dead-letter-exchange": "", "x-dead-letter-routing-key": "reminders.due"}
	// The flags are durable, autoDelete, exclusive and noWait.
	_, err = channel.QueueDeclare("reminders.wait", true, false, false, false, toDue)
	check(err)

	var confirms []*amqp.DeferredConfirmation
	for _, body := range reminders {
		var reminder struct {
			DelayMs int `json:"delayMs"`
		}
		check(json.Unmarshal(body, &reminder))
		message := amqp.Publishing{DeliveryMode: amqp.Persistent, Expiration: strconv.Itoa(reminder.DelayMs), Body: body}
		confirm, err := channel.PublishWithDeferredConfirm("", "reminders.wait", false, false, message)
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

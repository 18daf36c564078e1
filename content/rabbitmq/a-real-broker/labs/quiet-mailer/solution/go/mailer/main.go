package main

import (
	"encoding/json"
	"fmt"
	"log"
	"os"

	amqp "github.com/rabbitmq/amqp091-go"
)

type Signup struct {
	ID        string `json:"id"`
	WantsMail bool   `json:"wantsMail"`
}

func main() {
	connection, err := amqp.Dial(os.Getenv("AMQP_URL"))
	check(err)
	defer connection.Close()
	channel, err := connection.Channel()
	check(err)

	check(channel.Qos(2, 0, false))
	// The flags are autoAck, exclusive, noLocal and noWait.
	deliveries, err := channel.Consume("signups", "", false, false, false, false, nil)
	check(err)
	for delivery := range deliveries {
		var signup Signup
		check(json.Unmarshal(delivery.Body, &signup))
		if !signup.WantsMail {
			fmt.Println("Skipping", signup.ID)
			check(delivery.Ack(false))
			continue
		}
		check(channel.Publish("", "outbox", false, false, amqp.Publishing{Body: []byte("welcome " + signup.ID)}))
		check(delivery.Ack(false))
	}
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

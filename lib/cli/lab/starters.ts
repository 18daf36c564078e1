// The projects that `--init` writes. A blank program connects, shows where its input is, and leaves the rest to the student.
import { PROJECT_LANGUAGES } from '../../lab-format/project-languages.ts';
import type { SourceFiles } from '../../sandbox/source.ts';

const GO = `package main

import (
	"log"
	"os"

	amqp "github.com/rabbitmq/amqp091-go"
)

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func main() {
	connection, err := amqp.Dial(os.Getenv("AMQP_URL"))
	check(err)
	defer connection.Close()
	channel, err := connection.Channel()
	check(err)
	defer channel.Close()

	// README.md has the task. Any input is in input.json and os.Args.
	log.Println("Connected")
}
`;

const JAVA = `package lab;

import com.rabbitmq.client.Channel;
import com.rabbitmq.client.Connection;
import com.rabbitmq.client.ConnectionFactory;

public class App {
    public static void main(String[] args) throws Exception {
        ConnectionFactory factory = new ConnectionFactory();
        factory.setUri(System.getenv("AMQP_URL"));
        try (Connection connection = factory.newConnection(); Channel channel = connection.createChannel()) {
            // README.md has the task. Any input is in input.json, and any arguments in the variable WARREN_ARGS.
            // A consumer must not leave this block, which closes the connection.
            System.out.println("Connected");
        }
    }
}
`;

const SPRING = `package lab;

import org.springframework.amqp.rabbit.connection.ConnectionFactory;
import org.springframework.amqp.rabbit.core.RabbitTemplate;
import org.springframework.amqp.rabbit.listener.MessageListenerContainer;
import org.springframework.amqp.rabbit.listener.RabbitListenerEndpointRegistry;
import org.springframework.boot.ApplicationRunner;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Bean;
import tools.jackson.databind.json.JsonMapper;

@SpringBootApplication
public class App {
    public static void main(String[] args) {
        var context = SpringApplication.run(App.class, args);
        // An open connection keeps Java running, and a program that only publishes has to end.
        boolean listens = !context.getBean(RabbitListenerEndpointRegistry.class).getListenerContainers().isEmpty()
            || !context.getBeansOfType(MessageListenerContainer.class).isEmpty();
        if (!listens) context.close();
    }

    // README.md has the task. Declare queues as beans, with QueueBuilder, and consume with @RabbitListener.
    @Bean
    ApplicationRunner work(ConnectionFactory connections, RabbitTemplate template, JsonMapper mapper) {
        return arguments -> {
            // Spring connects only when it has to, and declares the beans when it does.
            connections.createConnection();
            // Any input is in input.json, and any arguments in the variable WARREN_ARGS.
            System.out.println("Connected");
        };
    }
}
`;

const SPRING_SETTINGS = `# Without this, the future of a CorrelationData never completes.
spring.rabbitmq.publisher-confirm-type=correlated
# The template marks each message as mandatory, so one that reaches no queue comes back.
spring.rabbitmq.publisher-returns=true
`;

const PYTHON = `import os

import pika

connection = pika.BlockingConnection(pika.URLParameters(os.environ['AMQP_URL']))
channel = connection.channel()

# README.md has the task. Any input is in input.json and sys.argv.
print('Connected')
connection.close()
`;

const artifact = (group: string, name: string, version?: string) =>
  `<groupId>${group}</groupId><artifactId>${name}</artifactId>${version ? `<version>${version}</version>` : ''}`;

const pom = (id: string, parts: string[]) => `<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  ${[artifact('lab', id, '1'), ...parts].join('\n  ')}
</project>
`;

const dependencies = (...list: string[]) =>
  `<dependencies>\n${list.map((one) => `    <dependency>${one}</dependency>\n`).join('')}  </dependencies>`;

const BOOT = 'org.springframework.boot';
/** It brings Spring AMQP 4.0 and Jackson 3, which the lessons' examples are written for, and needs Java 17. */
const BOOT_VERSION = '4.0.8';

function mavenPathOf(name: string): string {
  if (name.endsWith('.java')) return `src/main/java/lab/${name}`;
  return name.endsWith('.properties') ? `src/main/resources/${name}` : name;
}

export interface Starter {
  title: string;
  /** The name of the program's first file. */
  main: string;
  /** That file, for a lab that has no starter in this language. */
  blank: string;
  /** Where a file of the program goes in the project. */
  pathOf(name: string): string;
  buildFiles(id: string): SourceFiles;
  /** Run once, to fetch the client library. Maven does that by itself. */
  prepare?: string;
  command(main: string): string;
}

export const STARTERS: Record<string, Starter> = {
  go: {
    ...PROJECT_LANGUAGES.go,
    blank: GO,
    pathOf: (name) => name,
    buildFiles: (id) => ({ 'go.mod': `module ${id}\n\ngo 1.19\n\nrequire github.com/rabbitmq/amqp091-go v1.10.0\n` }),
    prepare: 'go mod tidy',
    command: () => 'go run .',
  },
  java: {
    ...PROJECT_LANGUAGES.java,
    blank: JAVA,
    pathOf: mavenPathOf,
    buildFiles: (id) => ({
      'pom.xml': pom(id, [
        `<properties>
    <maven.compiler.source>17</maven.compiler.source>
    <maven.compiler.target>17</maven.compiler.target>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <exec.mainClass>lab.App</exec.mainClass>
  </properties>`,
        dependencies(
          artifact('com.rabbitmq', 'amqp-client', '5.25.0'),
          artifact('com.fasterxml.jackson.core', 'jackson-databind', '2.18.2'),
          // Without a logger, the client says nothing when a consumer throws.
          artifact('org.slf4j', 'slf4j-simple', '1.7.36'),
        ),
      ]),
    }),
    command: () => 'mvn -q compile exec:java',
  },
  spring: {
    ...PROJECT_LANGUAGES.spring,
    blank: SPRING,
    pathOf: mavenPathOf,
    buildFiles: (id) => ({
      'pom.xml': pom(id, [
        `<parent>${artifact(BOOT, 'spring-boot-starter-parent', BOOT_VERSION)}<relativePath/></parent>`,
        dependencies(artifact(BOOT, 'spring-boot-starter-amqp'), artifact(BOOT, 'spring-boot-starter-jackson')),
        `<build><plugins><plugin>${artifact(BOOT, 'spring-boot-maven-plugin')}</plugin></plugins></build>`,
      ]),
      [mavenPathOf('application.properties')]: SPRING_SETTINGS,
    }),
    command: () => 'mvn -q spring-boot:run',
  },
  python: {
    title: 'Python',
    main: 'app.py',
    blank: PYTHON,
    pathOf: (name) => name,
    buildFiles: () => ({ 'requirements.txt': 'pika>=1.2\n' }),
    prepare: 'pip install -r requirements.txt',
    command: (main) => `python3 ${main}`,
  },
};

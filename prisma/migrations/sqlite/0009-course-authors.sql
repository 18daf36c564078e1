-- AlterTable
ALTER TABLE "Draft" ADD COLUMN "carriedRevision" TEXT;

-- CreateTable
CREATE TABLE "CarriedProgress" (
    "userId" TEXT NOT NULL,
    "course" TEXT NOT NULL,
    "isFinal" BOOLEAN NOT NULL,

    PRIMARY KEY ("userId", "course"),
    CONSTRAINT "CarriedProgress_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "CourseAuthor" (
    "course" TEXT NOT NULL,
    "userId" TEXT NOT NULL,

    PRIMARY KEY ("userId", "course"),
    CONSTRAINT "CourseAuthor_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- Every author could edit every course, and keeps those that are there at the next start.
INSERT INTO "CourseAuthor" ("course", "userId") SELECT '*', "id" FROM "User" WHERE "isAuthor";

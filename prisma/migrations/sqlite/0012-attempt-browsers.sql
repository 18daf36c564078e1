-- CreateTable
CREATE TABLE "AttemptBrowser" (
    "attemptId" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "enteredAt" DATETIME NOT NULL,

    PRIMARY KEY ("attemptId", "hash"),
    CONSTRAINT "AttemptBrowser_attemptId_fkey" FOREIGN KEY ("attemptId") REFERENCES "Attempt" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

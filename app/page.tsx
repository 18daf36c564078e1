export default function Home() {
  return (
    <main>
      <h1>Warren</h1>
    </main>
  );
}

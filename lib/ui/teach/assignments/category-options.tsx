export function CategoryOptions({ categories }: { categories: { id: string; name: string }[] }) {
  return (
    <>
      {categories.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
      <option value="">No category</option>
    </>
  );
}

<h1>Orders</h1>
<table>
@foreach ($rows as $row)
    <tr><td>{{ $row['name'] }}</td><td>{{ number_format($row['cents'] * $rate / 100, 2) }}</td></tr>
@endforeach
</table>

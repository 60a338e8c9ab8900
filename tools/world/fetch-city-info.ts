import * as z from 'zod/mini';
import { readTool, ToolError } from '../../src/agent/tool';
import { factIf, factsOutput } from '../../src/services/output/facts';
import { OPEN_METEO } from '../../src/services/world/open-meteo';
import { findPlace, fullName, isCapital, isSettlement } from '../../src/services/world/places';

export default readTool({
  name: 'fetch_city_info',
  description: "A city's population, coordinates, time zone and whether it is the capital.",
  input: z.object({ city: z.string(), country: z.optional(z.string()) }),
  async run({ city, country }, { signal }) {
    const { place, notes } = await findPlace(city, country, signal);
    if (!isSettlement(place)) throw new ToolError(`The nearest match, ${fullName(place)}, is not a city or town.`);
    return factsOutput({
      title: fullName(place),
      facts: [
        place.population
          ? { label: 'Population', value: place.population.toLocaleString('en'), note: 'people, year not given' }
          : { label: 'Population', value: 'No data' },
        { label: 'National capital', value: isCapital(place) ? 'Yes' : 'No' },
        { label: 'Coordinates', value: `${place.latitude}, ${place.longitude}`, note: 'latitude, longitude' },
        ...factIf('Time zone', place.timezone),
      ],
      sources: [OPEN_METEO, { name: 'GeoNames', href: `https://www.geonames.org/${place.id}` }],
      notes,
    });
  },
});

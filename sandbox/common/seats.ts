export const SEATS = {
  gm: { _id: "seatGamemaster01", name: "Gamemaster", role: 4, color: "#e8873a" },
  gm2: { _id: "seatAssistant001", name: "Assistant", role: 3, color: "#d4b43c" },
  player1: { _id: "seatPlayer000001", name: "Player 1", role: 1, color: "#4aa3df" },
  player2: { _id: "seatPlayer000002", name: "Player 2", role: 1, color: "#58b368" },
  player3: { _id: "seatPlayer000003", name: "Player 3", role: 1, color: "#b07cd8" },
  player4: { _id: "seatPlayer000004", name: "Player 4", role: 1, color: "#e0668c" },
  player5: { _id: "seatPlayer000005", name: "Player 5", role: 1, color: "#3fbfb4" },
};

export type Seat = keyof typeof SEATS;

export const isSeat = (name: string): name is Seat => Object.hasOwn(SEATS, name);
